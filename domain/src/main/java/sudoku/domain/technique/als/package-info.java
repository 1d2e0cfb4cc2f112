/** Almost locked sets and their kin. */
@NullMarked
package sudoku.domain.technique.als;

import org.jspecify.annotations.NullMarked;
