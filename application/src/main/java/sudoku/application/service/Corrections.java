package sudoku.application.service;

import java.util.ArrayList;
import java.util.List;
import sudoku.application.port.in.Correction;
import sudoku.domain.grid.CellSet;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.Position;
import sudoku.domain.logic.Budget;
import sudoku.domain.search.Solver;

/** Tries every slip of one clue that a person copying a puzzle can make. */
final class Corrections {
    private final Solver solver = Solver.create();
    private final Budget budget = Budget.unlimited();
    private final List<Correction> found = new ArrayList<>();
    private final int[] givens;

    private Corrections(Position puzzle) {
        givens = puzzle.digits();
    }

    static List<Correction> of(Position position) {
        Position puzzle = position.puzzle();
        Corrections search = new Corrections(puzzle);
        int solutions = search.solver.solve(puzzle).size();
        if (solutions == 1) {
            return List.of();
        }
        for (int cell : puzzle.givens().toArray()) {
            search.tryWithout(cell, solutions == 0);
        }
        if (solutions > 1) {
            search.tryAdding(puzzle.blanks());
        }
        return rank(search.found);
    }

    /** Printed puzzles mostly have half-turn symmetry, so a change that keeps or restores it is likelier. */
    private static List<Correction> rank(List<Correction> found) {
        List<Correction> ranked =
                new ArrayList<>(found.stream().filter(Corrections::isSymmetric).toList());
        found.stream().filter(correction -> !isSymmetric(correction)).forEach(ranked::add);
        return ranked;
    }

    private static boolean isSymmetric(Correction correction) {
        CellSet clues = correction.corrected().givens();
        for (int cell : clues.toArray()) {
            if (!clues.contains(Cells.COUNT - 1 - cell)) {
                return false;
            }
        }
        return true;
    }

    private void tryWithout(int cell, boolean mayBeExtra) {
        int digit = givens[cell];
        String name = Cells.name(cell);
        givens[cell] = 0;
        Position rest = Position.of(givens);
        List<Position> solutions = solver.solve(rest);
        if (mayBeExtra && solutions.size() == 1) {
            found.add(new Correction(Diagnosis.TEXTS.message("fix.drop", name, digit), CellSet.of(cell), rest));
        }
        if (!solutions.isEmpty()) {
            for (int other = 1; other <= 9; other++) {
                if (other != digit) {
                    tryClue(rest, cell, other, CellSet.of(cell), "fix.change", name, other, digit);
                }
            }
            for (int to : neighbours(cell).toArray()) {
                tryClue(rest, to, digit, CellSet.of(cell, to), "fix.shift", name, digit, Cells.name(to));
            }
        }
        givens[cell] = digit;
    }

    /** One cell away, diagonals too, or the same place of the next box. */
    private static CellSet neighbours(int cell) {
        CellSet near = CellSet.NONE;
        for (int other = 0; other < Cells.COUNT; other++) {
            int rows = Math.abs(Cells.row(other) - Cells.row(cell));
            int columns = Math.abs(Cells.column(other) - Cells.column(cell));
            if (Math.max(rows, columns) == 1 || (rows * columns == 0 && rows + columns == 3)) {
                near = near.with(other);
            }
        }
        return near;
    }

    private void tryAdding(CellSet blanks) {
        Position puzzle = Position.of(givens);
        for (int cell : blanks.toArray()) {
            for (int digit = 1; digit <= 9; digit++) {
                tryClue(puzzle, cell, digit, CellSet.of(cell), "fix.add", Cells.name(cell), digit);
            }
        }
    }

    private void tryClue(Position rest, int cell, int digit, CellSet changed, String key, Object... arguments) {
        budget.spend(1);
        if (rest.isOpen(cell, digit)) {
            Position corrected = Position.of(rest.place(cell, digit).digits());
            if (solver.solve(corrected).size() == 1) {
                found.add(new Correction(Diagnosis.TEXTS.message(key, arguments), changed, corrected));
            }
        }
    }
}
