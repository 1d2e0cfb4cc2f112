package sudoku.domain.technique.digit;

import sudoku.domain.technique.Finder;

/** The finders of the single-digit family. */
public final class DigitFinders {
    private DigitFinders() {}

    public static Finder of(String id) {
        return switch (id) {
            case "skyscraper", "two-string-kite", "turbot-fish" -> new Turbot(id);
            case "empty-rectangle" -> new EmptyRectangle();
            case "simple-coloring" -> new SimpleColoring();
            case "multi-coloring" -> new MultiColoring();
            default -> throw new IllegalArgumentException("No finder for " + id);
        };
    }
}
