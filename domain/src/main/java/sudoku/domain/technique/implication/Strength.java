package sudoku.domain.technique.implication;

import java.util.List;

/** The scale's searches for chains, from the weakest. Each is a rung of the rating ladder. */
public enum Strength {
    /** Cycles and chains without branches. */
    LINEAR(LinearSearch.LOWEST_SCORE, Links.MIXED),
    /** A contradiction in one digit. */
    NISHIO(75, Links.DYNAMIC_DIGIT),
    /** A linear chain from each member of a cell or a house. */
    MULTIPLE(80, Links.STATIC),
    /** Chains that remember what they have ruled out. */
    DYNAMIC(85, Links.DYNAMIC),
    /** Dynamic chains that also use locked candidates, pairs and X-Wings. */
    PLUS(90, Links.DYNAMIC),
    /** Those, with linear chains inside. */
    NESTED_LINEAR(95, Links.DYNAMIC, LINEAR),
    /** Those, with multiple chains inside as well. */
    NESTED_MULTIPLE(100, Links.DYNAMIC, LINEAR, MULTIPLE),
    /** With dynamic chains inside. */
    NESTED_DYNAMIC(105, Links.DYNAMIC, DYNAMIC),
    /** With chains inside that have chains inside. */
    NESTED_TWICE(110, Links.DYNAMIC, DYNAMIC, NESTED_LINEAR);

    final Links links;

    /** The searches made inside an assumption, in turn until one finds something. */
    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    final List<Strength> inner;

    private final int lowestScore;

    Strength(int lowestScore, Links links, Strength... inner) {
        this.lowestScore = lowestScore;
        this.links = links;
        this.inner = List.of(inner);
    }

    /** The score, in tenths, of the shortest chain of this strength. */
    public int lowestScore() {
        return lowestScore;
    }

    boolean usesLemmas() {
        return compareTo(PLUS) >= 0;
    }
}
