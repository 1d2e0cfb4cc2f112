/** Wings. */
@NullMarked
package sudoku.domain.technique.wing;

import org.jspecify.annotations.NullMarked;
