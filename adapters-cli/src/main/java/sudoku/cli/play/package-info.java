/** The game, full-screen in a terminal. */
@NullMarked
package sudoku.cli.play;

import org.jspecify.annotations.NullMarked;
