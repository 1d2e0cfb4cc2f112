package sudoku.domain.technique.implication;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The inner searches already made while rating one puzzle. Different assumptions often stall in the
 * same marks, and an assumption stalls where it did a step ago if it had ruled that step's victim
 * out anyway. What was not asked for during the last two positions is forgotten.
 */
final class Memo {
    /** A search's result. Its work is charged at each use, so that a hit or a miss shows nowhere. */
    record Finding(List<VictimContest.Verdict> verdicts, long work) {}

    /** A search: its strength, and the candidates of each cell. */
    static final class Key {
        private final Strength strength;
        private final short[] cells;
        private final int hash;

        Key(Strength strength, short[] marks) {
            this.strength = strength;
            cells = Arrays.copyOf(marks, Incidence.CELLS);
            hash = Arrays.hashCode(cells);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && strength == key.strength && Arrays.equals(cells, key.cells);
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    private static final int MOST_ENTRIES = 8192;

    private volatile Map<Key, Finding> recent = new ConcurrentHashMap<>();
    private volatile Map<Key, Finding> older = Map.of();

    @Nullable
    Finding get(Key key) {
        Finding finding = recent.get(key);
        if (finding == null) {
            finding = older.get(key);
            if (finding != null) {
                put(key, finding);
            }
        }
        return finding;
    }

    void put(Key key, Finding finding) {
        if (recent.size() >= MOST_ENTRIES) {
            age();
        }
        recent.put(key, finding);
    }

    void age() {
        older = recent;
        recent = new ConcurrentHashMap<>();
    }
}
