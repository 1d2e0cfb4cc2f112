package sudoku.application.port.in;

import java.util.Optional;
import sudoku.domain.grid.Position;
import sudoku.domain.rating.Rating;

/** Rating on the community's scale. */
public interface Ratings {
    /** Rates a position. The hardest known puzzles take long, so call it off an interface's own thread. */
    Result rate(Position position);

    /** A rating, or the status that says why there is none. */
    record Result(Status status, Optional<Rating> rating) {}
}
