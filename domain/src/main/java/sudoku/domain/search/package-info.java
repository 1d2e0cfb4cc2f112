/** Solving by search: fast, with no reasons given. */
@NullMarked
package sudoku.domain.search;

import org.jspecify.annotations.NullMarked;
