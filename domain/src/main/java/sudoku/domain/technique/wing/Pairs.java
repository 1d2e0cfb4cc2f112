package sudoku.domain.technique.wing;

import sudoku.domain.grid.CellSet;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.Digits;
import sudoku.domain.grid.Position;

/** The cells that wings are made of. */
final class Pairs {
    private Pairs() {}

    /** The cells with exactly two candidates. */
    static CellSet in(Position position) {
        CellSet pairs = CellSet.NONE;
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            if (Digits.count(position.candidates(cell)) == 2) {
                pairs = pairs.with(cell);
            }
        }
        return pairs;
    }
}
