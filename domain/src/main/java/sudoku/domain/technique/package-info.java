/** What every finder shares. Internal. */
@NullMarked
package sudoku.domain.technique;

import org.jspecify.annotations.NullMarked;
