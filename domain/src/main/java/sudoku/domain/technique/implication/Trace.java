package sudoku.domain.technique.implication;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The consequences of one assumption in the order found, each with its reason. A trace is reused.
 *
 * <p>A node is an index into an array of words, each of four 16-bit fields: from the top, its noted size, its depth,
 * its reason and its literal. The reason is one number:
 *
 * <pre>
 * the assumption (node 0)    unused
 * a candidate that holds     the truth that has no other member left
 * a candidate ruled out      the node of the rival that holds, or ~i for the i-th use of a lemma
 * </pre>
 */
final class Trace {
    static final int WORDS = (Literal.COUNT + 63) / 64;
    private static final int FIRST_CAPACITY = 256;
    private static final int REASON = 16;
    private static final int DEPTH = 32;
    private static final int SIZE = 48;

    /** A lemma, found when the trace had {@code known} nodes. */
    private record Use(Lemma lemma, int known) {}

    private final long[] reached = new long[WORDS];
    private final short[] nodeOf = new short[Literal.COUNT];
    private final List<Use> uses = new ArrayList<>();
    private long[] nodes = new long[FIRST_CAPACITY];
    private short[] start = {};
    private int count;
    private int stalledAt;
    private boolean clashed;

    /** Forgets everything and assumes a literal in the given marks, which must not change. */
    void assume(short[] marks, int literal) {
        Arrays.fill(reached, 0);
        uses.clear();
        start = marks;
        count = 0;
        clashed = false;
        add(literal, 0, 1);
    }

    void add(int literal, int reason, int depth) {
        reached[literal >> 6] |= 1L << literal;
        nodeOf[literal] = (short) count;
        write(literal, reason, depth);
        count++;
    }

    /** Ends the trace with a literal whose opposite it already has. That node is not counted. */
    void clash(int literal, int reason, int depth) {
        write(literal, reason, depth);
        clashed = true;
    }

    private void write(int literal, int reason, int depth) {
        nodes[count] = (long) depth << DEPTH | (long) (char) reason << REASON | literal;
    }

    /** Makes sure that so many more nodes, and a clash, can be added. */
    void reserve(int more) {
        if (count + more >= nodes.length) {
            nodes = Arrays.copyOf(nodes, 2 * (count + more));
        }
    }

    /** Notes that the lemmas to come may rest on all the nodes so far. */
    void stall() {
        stalledAt = count;
    }

    /** Rules a candidate out by a lemma, unless an earlier one already has. */
    void addByLemma(int candidate, Lemma lemma) {
        if (!has(Literal.off(candidate))) {
            reserve(1);
            add(Literal.off(candidate), ~uses.size(), 1);
            uses.add(new Use(lemma, stalledAt));
        }
    }

    int count() {
        return count;
    }

    boolean has(int literal) {
        return (reached[literal >> 6] & 1L << literal) != 0;
    }

    /** Sixty-four literals' worth of {@link #has}. */
    long word(int index) {
        return reached[index];
    }

    int nodeOf(int literal) {
        return nodeOf[literal];
    }

    int literal(int node) {
        return (char) nodes[node];
    }

    private int reason(int node) {
        return (short) (nodes[node] >> REASON);
    }

    /** The nodes on one line of descent to this one: no more than its {@link Ancestry#size}. */
    int depth(int node) {
        return (char) (nodes[node] >> DEPTH);
    }

    boolean hasClash() {
        return clashed;
    }

    /** The node that says, of the candidate in dispute, that it holds or that it does not. */
    int clashNode(boolean on) {
        return Literal.isOn(literal(count)) == on ? count : nodeOf[Literal.not(literal(count))];
    }

    /** The truth that forced a node, or -1 if it is the assumption or rules a candidate out. */
    int forcingTruth(int node) {
        return node > 0 && Literal.isOn(literal(node)) ? reason(node) : -1;
    }

    /** The lemma that gave a node, or null. */
    @Nullable
    Lemma lemma(int node) {
        return reason(node) < 0 ? uses.get(~reason(node)).lemma() : null;
    }

    /** The one node that a node follows from, or -1 if there are several or none. */
    int onlyParent(int node) {
        int reason = reason(node);
        if (node == 0 || reason < 0) {
            return -1;
        }
        if (!Literal.isOn(literal(node))) {
            return reason;
        }
        if (Integer.bitCount(start[reason]) != 2) {
            return -1;
        }
        int first = Incidence.first(reason, start[reason]);
        int second = Incidence.first(reason, start[reason] & start[reason] - 1);
        return nodeOf[Literal.off(first ^ second ^ Literal.candidate(literal(node)))];
    }

    /** Shows the ancestry the nodes that a node follows from directly. */
    void visitParents(int node, Ancestry ancestry) {
        int reason = reason(node);
        if (reason < 0) {
            Use use = uses.get(~reason);
            for (int truth : use.lemma().truths()) {
                visitRuledOut(truth, use.lemma().places(), use.known(), -1, ancestry);
            }
        } else if (node > 0 && Literal.isOn(literal(node))) {
            visitRuledOut(reason, Incidence.ALL_PLACES, node, Literal.not(literal(node)), ancestry);
        } else if (node > 0) {
            ancestry.visit(reason);
        }
    }

    private void visitRuledOut(int truth, int places, int before, int except, Ancestry ancestry) {
        for (int rest = start[truth] & places; rest != 0; rest &= rest - 1) {
            int literal = Literal.off(Incidence.first(truth, rest));
            if (literal != except && has(literal) && nodeOf[literal] < before) {
                ancestry.visit(nodeOf[literal]);
            }
        }
    }

    /** The size that {@link Ancestry} noted for a node, or 0. */
    int notedSize(int node) {
        return (int) (nodes[node] >>> SIZE);
    }

    /** A node has only one size, so noting it again changes nothing. */
    void noteSize(int node, int size) {
        nodes[node] |= (long) size << SIZE;
    }
}
