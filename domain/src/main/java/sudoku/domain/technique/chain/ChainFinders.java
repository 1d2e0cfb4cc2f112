package sudoku.domain.technique.chain;

import sudoku.domain.technique.Finder;
import sudoku.domain.technique.link.ChainFinder;
import sudoku.domain.technique.link.ChainShape;
import sudoku.domain.technique.link.Weave;

/** The finders of the chain family, which differ only in the links that they may use. */
public final class ChainFinders {
    private static final int MOST_LINKS = 27;
    private static final int TAUGHT_SIZE = 10;

    /** Longer chains through sets are left to the ALS techniques, which come later and say them more simply. */
    private static final int TAUGHT_SIZE_WITH_SETS = 5;

    private ChainFinders() {}

    public static Finder of(String id) {
        return switch (id) {
            case "x-chain" -> new ChainFinder(id, shape(Weave.PLACES, TAUGHT_SIZE));
            case "xy-chain" -> new ChainFinder(id, shape(Weave.CELLS, TAUGHT_SIZE));
            case "aic" -> new ChainFinder(id, shape(Weave.PLAIN, TAUGHT_SIZE));
            case "grouped-aic" ->
                new ChainFinder(
                        id, shape(Weave.GROUPS, TAUGHT_SIZE), shape(Weave.GROUPS_AND_SETS, TAUGHT_SIZE_WITH_SETS));
            default -> throw new IllegalArgumentException("No finder for " + id);
        };
    }

    private static ChainShape shape(Weave weave, int taughtSize) {
        return new ChainShape(weave, 2, MOST_LINKS, taughtSize);
    }
}
