/** Chains over one link graph. */
@NullMarked
package sudoku.domain.technique.chain;

import org.jspecify.annotations.NullMarked;
