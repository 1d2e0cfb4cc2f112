package sudoku.domain.technique.forcing;

import sudoku.domain.technique.Finder;

/** The finders of this family. */
public final class ForcingFinders {
    private ForcingFinders() {}

    public static Finder of(String id) {
        return (scan, sink) -> true;
    }
}
