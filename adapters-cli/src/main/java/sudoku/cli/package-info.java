/** The terminal tool's entry point. */
@NullMarked
package sudoku.cli;

import org.jspecify.annotations.NullMarked;
