/** The checker that proves a step from its truths, knowing no technique. */
@NullMarked
package sudoku.domain.proof;

import org.jspecify.annotations.NullMarked;
