package sudoku.domain.technique.forcing;

import java.util.List;

/** One inference under a supposition, with the inferences that it rests on. */
final class Reason implements Comparable<Reason> {
    enum Kind {
        /** The candidate is taken to be true. */
        SUPPOSED,
        /** The candidate is the truth's last member. */
        FORCED,
        /** Every member left of the truth is a rival of the candidate. */
        LOCKED,
        /** Supposing the candidate led to the one cause, an emptied truth. */
        REFUTED,
        /** The truth has no member left. */
        EMPTIED
    }

    final Kind kind;
    final int candidate;
    final int truth;
    final List<Reason> causes;

    /** How many suppositions are open where it is made. */
    final int level;

    /** The size of its proof, counting shared causes each time they are used: cheap, and close enough to rank by. */
    final double cost;

    Reason(Kind kind, int candidate, int truth, List<Reason> causes, int level) {
        this.kind = kind;
        this.candidate = candidate;
        this.truth = truth;
        this.causes = causes;
        this.level = level;
        double sum = kind == Kind.EMPTIED ? 0.5 : 1;
        for (int i = 0; i < causes.size(); i++) {
            sum += causes.get(i).cost;
        }
        this.cost = sum;
    }

    @Override
    public int compareTo(Reason other) {
        int byCost = Double.compare(cost, other.cost);
        return byCost != 0 ? byCost : (candidate - other.candidate) * Web.TRUTHS + truth - other.truth;
    }
}
