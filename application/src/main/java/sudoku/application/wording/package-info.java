/** Explanations in whole sentences, and what a board draws beside them. */
@NullMarked
package sudoku.application.wording;

import org.jspecify.annotations.NullMarked;
