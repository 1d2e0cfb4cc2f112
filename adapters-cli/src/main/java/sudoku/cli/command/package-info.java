/** The commands, one a class. */
@NullMarked
package sudoku.cli.command;

import org.jspecify.annotations.NullMarked;
