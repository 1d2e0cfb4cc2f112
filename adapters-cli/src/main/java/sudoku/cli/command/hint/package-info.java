/** The commands that explain: hint, explain, steps and techniques. */
@NullMarked
package sudoku.cli.command.hint;

import org.jspecify.annotations.NullMarked;
