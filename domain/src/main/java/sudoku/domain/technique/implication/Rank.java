package sudoku.domain.technique.implication;

/**
 * The scale's order of preference among chains, packed so that the smaller number is preferred.
 *
 * <pre>
 * bits 62..54  score, in tenths
 *      53..30  length, in nodes
 *      29..27  form
 *      26..0   the order in which the scale meets chains that tie on all of those
 * </pre>
 */
final class Rank {
    static final long NONE = Long.MAX_VALUE;
    private static final int MAX_LENGTH = (1 << 24) - 1;

    private Rank() {}

    static long of(int baseScore, int length, Form form, int order) {
        return (long) (baseScore + lengthBonus(length)) << 54
                | (long) Math.min(length, MAX_LENGTH) << 30
                | (long) form.precedence << 27
                | order;
    }

    /** A tenth for each of 4, 6, 8, 12, 16, 24, 32, ... that the length less two exceeds. */
    static int lengthBonus(int length) {
        int exceeded = length - 3;
        if (exceeded < 4) {
            return 0;
        }
        int log = 31 - Integer.numberOfLeadingZeros(exceeded);
        return 2 * log - 3 + ((exceeded >> (log - 1)) & 1);
    }

    static int score(long rank) {
        return (int) (rank >> 54);
    }

    static int length(long rank) {
        return (int) (rank >> 30) & MAX_LENGTH;
    }

    /** A length beyond which no chain with this base score is preferred to the rank. */
    static int longestRival(long rank, int baseScore) {
        if (rank == NONE) {
            return Tracer.ANY_DEPTH;
        }
        int spare = score(rank) - baseScore;
        if (spare <= 0) {
            return spare < 0 ? 0 : length(rank);
        }
        int longestWithLowerScore = 2 + ((spare % 2 == 1 ? 4 : 3) << Math.min(spare / 2, 12));
        return Math.max(longestWithLowerScore, length(rank));
    }
}
