package sudoku.domain.technique.link;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A chain so far, from its last strong link backwards.
 *
 * @param last its last strong link
 * @param before the chain up to the weak link before that; null at the start
 * @param links the number of its strong links
 * @param size the number of its truths
 * @param isWide whether some link uses a group or a set of several cells
 */
record Trail(StrongLink last, @Nullable Trail before, int links, int size, boolean isWide) {
    static Trail of(@Nullable Trail before, StrongLink link) {
        return before == null
                ? new Trail(link, null, 1, link.size(), link.isWide())
                : new Trail(link, before, before.links + 1, before.size + link.size(), before.isWide || link.isWide());
    }

    boolean passes(int node) {
        return last.from() == node || last.to() == node || (before != null && before.passes(node));
    }

    boolean startsAt(int node) {
        return before == null ? last.from() == node : before.startsAt(node);
    }

    boolean usesCellsOf(StrongLink link) {
        return last.cells().equals(link.cells()) || (before != null && before.usesCellsOf(link));
    }

    List<StrongLink> inOrder() {
        List<StrongLink> all = new ArrayList<>();
        for (Trail at = this; at != null; at = at.before) {
            all.add(at.last);
        }
        Collections.reverse(all);
        return all;
    }
}
