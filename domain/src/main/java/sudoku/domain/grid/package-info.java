/** The vocabulary: cells (0 to 80, row by row), digits (1 to 9), houses, candidates and positions. */
@NullMarked
package sudoku.domain.grid;

import org.jspecify.annotations.NullMarked;
