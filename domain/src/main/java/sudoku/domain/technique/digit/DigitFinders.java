package sudoku.domain.technique.digit;

import sudoku.domain.technique.Finder;

/** The finders of this family. */
public final class DigitFinders {
    private DigitFinders() {}

    public static Finder of(String id) {
        return (scan, sink) -> true;
    }
}
