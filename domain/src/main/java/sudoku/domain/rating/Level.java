package sudoku.domain.rating;

import java.util.Locale;
import java.util.Optional;

/** The five bands of the rating scale, easiest first. None will be added. */
public enum Level {
    EASY(0),
    MEDIUM(15),
    HARD(25),
    DIABOLICAL(50),
    EXTREME(80);

    private final int lowestTenths;

    Level(int lowestTenths) {
        this.lowestTenths = lowestTenths;
    }

    /** The level of an ER given in tenths. */
    public static Level ofTenths(int er) {
        Level found = EASY;
        for (Level level : values()) {
            if (er >= level.lowestTenths) {
                found = level;
            }
        }
        return found;
    }

    /** The level with this {@link #id()}; empty if there is none. */
    public static Optional<Level> find(String id) {
        for (Level level : values()) {
            if (level.id().equals(id)) {
                return Optional.of(level);
            }
        }
        return Optional.empty();
    }

    /** The smallest ER of this level, in tenths. */
    public int lowestTenths() {
        return lowestTenths;
    }

    /** Such as {@code diabolical}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
