/** Forcing chains and nets. */
@NullMarked
package sudoku.domain.technique.forcing;

import org.jspecify.annotations.NullMarked;
