/** Difficulty on the scale of Sudoku Explainer 1.2.1. */
@NullMarked
package sudoku.domain.rating;

import org.jspecify.annotations.NullMarked;
