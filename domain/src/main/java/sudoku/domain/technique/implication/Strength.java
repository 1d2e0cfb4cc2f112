package sudoku.domain.technique.implication;

import java.util.List;

/** The scale's searches for chains, from the weakest. Each is a rung of the rating ladder. */
public enum Strength {
    /** Cycles and chains without branches. */
    LINEAR(LinearSearch.LOWEST_SCORE, Inferences.MIXED),
    /** A contradiction in one digit. */
    NISHIO(75, Inferences.DYNAMIC_DIGIT),
    /** A linear chain from each member of a cell or a house. */
    MULTIPLE(80, Inferences.STATIC),
    /** Chains that remember what they have ruled out. */
    DYNAMIC(85, Inferences.DYNAMIC),
    /** Dynamic chains that also use locked candidates, pairs and X-Wings. */
    PLUS(90, Inferences.DYNAMIC),
    /** Those, with linear chains inside. */
    NESTED_LINEAR(95, Inferences.DYNAMIC, LINEAR),
    /** Those, with multiple chains inside as well. */
    NESTED_MULTIPLE(100, Inferences.DYNAMIC, LINEAR, MULTIPLE),
    /** With dynamic chains inside. */
    NESTED_DYNAMIC(105, Inferences.DYNAMIC, DYNAMIC),
    /** With chains inside that have chains inside. */
    NESTED_TWICE(110, Inferences.DYNAMIC, DYNAMIC, NESTED_LINEAR);

    final Inferences inferences;

    /** The searches made inside an assumption, in turn until one finds something. */
    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    final List<Strength> inner;

    private final int lowestScore;

    Strength(int lowestScore, Inferences inferences, Strength... inner) {
        this.lowestScore = lowestScore;
        this.inferences = inferences;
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
