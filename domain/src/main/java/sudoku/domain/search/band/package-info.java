/** The fast solvers, which keep one word of bits for each digit and band. Not exported. */
@NullMarked
package sudoku.domain.search.band;

import org.jspecify.annotations.NullMarked;
