package sudoku.domain.technique.unique;

import sudoku.domain.technique.Finder;

/** The finders of this family. */
public final class UniqueFinders {
    private UniqueFinders() {}

    public static Finder of(String id) {
        return (scan, sink) -> true;
    }
}
