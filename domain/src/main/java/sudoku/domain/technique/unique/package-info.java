/** Patterns that would allow a second solution. */
@NullMarked
package sudoku.domain.technique.unique;

import org.jspecify.annotations.NullMarked;
