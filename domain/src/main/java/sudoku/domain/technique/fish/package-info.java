/** Fish, from the X-Wing to mutants. */
@NullMarked
package sudoku.domain.technique.fish;

import org.jspecify.annotations.NullMarked;
