package sudoku.domain.technique.fish;

import sudoku.domain.technique.Finder;

/** The finders of this family. */
public final class FishFinders {
    private FishFinders() {}

    public static Finder of(String id) {
        return (scan, sink) -> true;
    }
}
