package sudoku.domain.step;

import java.util.List;

/**
 * An arrow. Strong: if {@code from} is false, {@code to} is true. Weak: if {@code from} is true, {@code to} is false.
 *
 * @param from where it starts
 * @param to where it ends
 * @param truths why a strong link holds: one truth, or the cells of an almost locked set; none for a weak link
 */
public record Link(Node from, Node to, List<Truth> truths) {
    public Link {
        truths = List.copyOf(truths);
    }

    /** A link that holds because the two nodes are all that is left of one truth. */
    public static Link strong(Node from, Node to, Truth truth) {
        return new Link(from, to, List.of(truth));
    }

    /** A link between nodes that cannot both be true. */
    public static Link weak(Node from, Node to) {
        return new Link(from, to, List.of());
    }

    public boolean isStrong() {
        return !truths.isEmpty();
    }
}
