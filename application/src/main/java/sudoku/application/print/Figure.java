package sudoku.application.print;

import java.util.Optional;
import sudoku.application.puzzle.Puzzle;
import sudoku.domain.grid.Position;
import sudoku.domain.rating.Level;

/** A puzzle on a sheet, with its level and its answer if they are to be printed. */
public record Figure(Puzzle puzzle, Optional<Level> level, Optional<Position> answer) {}
