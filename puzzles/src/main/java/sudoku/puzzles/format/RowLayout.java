package sudoku.puzzles.format;

import java.util.List;

/** A way to lay a grid out over lines. */
interface RowLayout {
    /** The lines that are rows of grids, without column numbers, rules and margins. */
    List<Line> rows(List<Line> lines);

    /** The cells of each of these rows, as words. */
    List<List<String>> cells(List<Line> rows) throws Refusal;

    /** Why rows whose number is no multiple of nine are no grid. */
    default Refusal misfit(List<Line> rows) {
        return new Refusal("rows", rows.size());
    }
}
