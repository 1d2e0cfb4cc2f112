package sudoku.domain.technique.als;

import sudoku.domain.technique.Finder;

/** The finders of this family. */
public final class AlsFinders {
    private AlsFinders() {}

    public static Finder of(String id) {
        return (scan, sink) -> true;
    }
}
