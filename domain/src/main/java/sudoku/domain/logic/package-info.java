/** The ladder of techniques, and the way up it to the next digit. */
@NullMarked
package sudoku.domain.logic;

import org.jspecify.annotations.NullMarked;
