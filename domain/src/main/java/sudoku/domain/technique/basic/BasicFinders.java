package sudoku.domain.technique.basic;

import sudoku.domain.technique.Finder;

/** The finders of the basic family. */
public final class BasicFinders {
    private BasicFinders() {}

    public static Finder of(String id) {
        return switch (id) {
            case "full-house" -> new FullHouse();
            case "hidden-single" -> new HiddenSingle();
            case "naked-single" -> new NakedSingle();
            case "pointing" -> new LockedCandidates(true);
            case "claiming" -> new LockedCandidates(false);
            case "naked-pair" -> new NakedSubset(id, 2);
            case "naked-triple" -> new NakedSubset(id, 3);
            case "naked-quad" -> new NakedSubset(id, 4);
            case "hidden-pair" -> new HiddenSubset(id, 2);
            case "hidden-triple" -> new HiddenSubset(id, 3);
            case "hidden-quad" -> new HiddenSubset(id, 4);
            default -> throw new IllegalArgumentException("No finder for " + id);
        };
    }
}
