package sudoku.domain.technique.chain;

import sudoku.domain.technique.Finder;

/** The finders of this family. */
public final class ChainFinders {
    private ChainFinders() {}

    public static Finder of(String id) {
        return (scan, sink) -> true;
    }
}
