/** Making puzzles from a seed. */
@NullMarked
package sudoku.domain.generate;

import org.jspecify.annotations.NullMarked;
