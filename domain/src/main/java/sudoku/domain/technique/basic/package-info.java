/** Singles, locked candidates and subsets. */
@NullMarked
package sudoku.domain.technique.basic;

import org.jspecify.annotations.NullMarked;
