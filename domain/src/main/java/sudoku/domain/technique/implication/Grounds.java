package sudoku.domain.technique.implication;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/** Gathers what an argument rests on, branch by branch. Reused from argument to argument. */
final class Grounds {
    private static final long MIXER = 0x9E3779B97F4A7C15L;

    private final Ancestry ancestry = new Ancestry();
    private final int[] truths = new int[Incidence.TRUTHS];
    private final boolean[] listed = new boolean[Incidence.TRUTHS];
    private final Set<Long> innerChains = new HashSet<>();
    private int truthCount;
    private int length;
    private long identity;

    void clear() {
        while (truthCount > 0) {
            listed[truths[--truthCount]] = false;
        }
        innerChains.clear();
        length = 0;
        identity = 0;
    }

    /** The nodes of one branch, not counting those inside its lemmas. */
    int size(Trace trace, int node) {
        return ancestry.size(trace, node);
    }

    void addBranch(Trace trace, int end) {
        int count = ancestry.walk(trace, end);
        long members = 0;
        for (int i = count - 1; i >= 0; i--) {
            int node = ancestry.get(i);
            members += mix(trace.literal(node) + 1);
            Lemma lemma = trace.lemma(node);
            if (lemma != null) {
                addLemma(lemma);
            } else if (trace.forcingTruth(node) >= 0) {
                addTruth(trace.forcingTruth(node));
            }
        }
        length += count;
        identity = mix(mix(identity + trace.literal(end)) + members);
    }

    private void addLemma(Lemma lemma) {
        if (lemma.weight() > 0 && innerChains.add(lemma.identity())) {
            length += lemma.weight();
        }
        for (int truth : lemma.truths()) {
            addTruth(truth);
        }
    }

    void addTruth(int truth) {
        if (!listed[truth]) {
            listed[truth] = true;
            truths[truthCount++] = truth;
        }
    }

    /** Adds a node that belongs to no trace. */
    void addNode(int literal) {
        length++;
        identity = mix(identity + literal);
    }

    /** The nodes of all branches, and those of each distinct chain inside them. */
    int length() {
        return length;
    }

    /** The argument that a literal holds in these marks. */
    FoundChain conclude(long rank, Form form, int literal, short[] marks) {
        int candidate = Literal.candidate(literal);
        if (!Literal.isOn(literal)) {
            return ruleOut(rank, form, new int[] {candidate});
        }
        int cell = Incidence.truth(candidate, 0);
        int others = marks[cell] & ~Incidence.bit(candidate, 0);
        int[] victims = new int[Integer.bitCount(others)];
        for (int i = 0; others != 0; others &= others - 1) {
            victims[i++] = Incidence.first(cell, others);
        }
        return new FoundChain(rank, form, candidate, victims, lemma());
    }

    FoundChain ruleOut(long rank, Form form, int[] victims) {
        return new FoundChain(rank, form, -1, victims, lemma());
    }

    private Lemma lemma() {
        return new Lemma(Arrays.copyOf(truths, truthCount), Incidence.ALL_PLACES, length, identity);
    }

    static long mix(long value) {
        long mixed = (value ^ value >>> 29) * MIXER;
        return (mixed ^ mixed >>> 32) * MIXER;
    }
}
