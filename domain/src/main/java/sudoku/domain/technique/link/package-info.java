/** What chains and almost locked sets share: the index of sets, the link graph and the search for the shortest chain. */
@NullMarked
package sudoku.domain.technique.link;

import org.jspecify.annotations.NullMarked;
