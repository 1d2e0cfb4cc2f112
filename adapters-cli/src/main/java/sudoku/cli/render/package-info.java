/** Boards and sentences drawn for a terminal. */
@NullMarked
package sudoku.cli.render;

import org.jspecify.annotations.NullMarked;
