package sudoku.application.service;

import java.util.List;
import sudoku.application.port.in.Solving;
import sudoku.domain.grid.Position;
import sudoku.domain.search.Solver;

/** Solves by search. */
public final class SolvingService implements Solving {
    public SolvingService() {}

    @Override
    public List<Position> solve(Position position) {
        return Solver.create().solve(position);
    }
}
