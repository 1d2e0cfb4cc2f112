package sudoku.domain.technique.unique;

import sudoku.domain.technique.Finder;

/** The finders of the uniqueness family. Their steps hold only where the givens have exactly one solution. */
public final class UniqueFinders {
    private UniqueFinders() {}

    public static Finder of(String id) {
        return switch (id) {
            case "unique-rectangle" -> new UniqueRectangle();
            case "hidden-rectangle" -> new HiddenRectangle();
            case "avoidable-rectangle" -> new AvoidableRectangle();
            case "unique-loop" -> new UniqueLoop();
            case "bug" -> new Bug();
            default -> throw new IllegalArgumentException("No finder for " + id);
        };
    }
}
