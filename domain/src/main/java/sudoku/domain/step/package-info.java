/** The one step type: conclusions, the truths that prove them, and what a board needs to draw them. */
@NullMarked
package sudoku.domain.step;

import org.jspecify.annotations.NullMarked;
