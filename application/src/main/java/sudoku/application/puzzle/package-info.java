/** The values that cross the ports in both directions. */
@NullMarked
package sudoku.application.puzzle;

import org.jspecify.annotations.NullMarked;
