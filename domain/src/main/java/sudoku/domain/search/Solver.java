package sudoku.domain.search;

import java.util.ArrayList;
import java.util.List;
import sudoku.domain.grid.Digits;
import sudoku.domain.grid.Position;

/** Finds and counts solutions that keep to a position's digits and open candidates. One instance serves one thread. */
public final class Solver {
    private Solver() {}

    public static Solver create() {
        return new Solver();
    }

    /** No solution, the only one, or two of several. Each keeps the position's givens. */
    public List<Position> solve(Position position) {
        List<Position> found = new ArrayList<>();
        if (position.clashes().isEmpty()) {
            search(position, found);
        }
        return found;
    }

    private static void search(Position position, List<Position> found) {
        int best = -1;
        for (int cell : position.blanks().toArray()) {
            if (best < 0 || Digits.count(position.candidates(cell)) < Digits.count(position.candidates(best))) {
                best = cell;
            }
        }
        if (best < 0) {
            found.add(position);
            return;
        }
        for (int digit : Digits.toArray(position.candidates(best))) {
            if (found.size() < 2) {
                search(position.place(best, digit), found);
            }
        }
    }
}
