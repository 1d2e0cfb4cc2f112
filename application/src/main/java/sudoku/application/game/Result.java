package sudoku.application.game;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import sudoku.domain.rating.Level;

/** A finished game, as the best times list it. */
public interface Result {
    /** The puzzle's name; empty where it has none. */
    String name();

    Optional<Level> level();

    Duration time();

    int hints();

    Instant finishedAt();
}
