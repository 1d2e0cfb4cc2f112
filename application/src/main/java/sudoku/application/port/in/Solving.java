package sudoku.application.port.in;

import java.util.List;
import sudoku.domain.grid.Position;

/** Solving by search. */
public interface Solving {
    /** No solution, the only one, or two of several. */
    List<Position> solve(Position position);
}
