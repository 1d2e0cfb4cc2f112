/** The commands that write puzzles out: {@code convert} and {@code print}. */
@NullMarked
package sudoku.cli.command.exchange;

import org.jspecify.annotations.NullMarked;
