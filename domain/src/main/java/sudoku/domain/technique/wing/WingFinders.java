package sudoku.domain.technique.wing;

import sudoku.domain.technique.Finder;

/** The finders of this family. */
public final class WingFinders {
    private WingFinders() {}

    public static Finder of(String id) {
        return (scan, sink) -> true;
    }
}
