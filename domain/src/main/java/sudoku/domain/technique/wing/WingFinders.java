package sudoku.domain.technique.wing;

import sudoku.domain.technique.Finder;

/** The finders of the wing family. */
public final class WingFinders {
    private WingFinders() {}

    public static Finder of(String id) {
        return switch (id) {
            case "xy-wing" -> new PivotWing(id, 2);
            case "xyz-wing" -> new PivotWing(id, 3);
            case "w-wing" -> new WWing();
            case "remote-pair" -> new RemotePair();
            default -> throw new IllegalArgumentException("No finder for " + id);
        };
    }
}
