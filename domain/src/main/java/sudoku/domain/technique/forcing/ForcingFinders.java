package sudoku.domain.technique.forcing;

import sudoku.domain.technique.Finder;

/** The finders of the forcing family. */
public final class ForcingFinders {
    private ForcingFinders() {}

    public static Finder of(String id) {
        return switch (id) {
            case Nets.CHAIN -> new NetFinder(id, Supposition.STATIC, Supposition.STATIC);
            case Nets.NET -> new NetFinder(id, Supposition.SINGLES, Supposition.LOCKS);
            case Nets.NESTED -> new NetFinder(id, Supposition.LOCKS + 1, Nets.GREATEST_STRENGTH);
            default -> throw new IllegalArgumentException("No finder for " + id);
        };
    }
}
