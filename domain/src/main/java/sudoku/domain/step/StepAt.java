package sudoku.domain.step;

import sudoku.domain.grid.Position;

/** A step with the position that it is made in, which wording, drawing and proving all need. */
public record StepAt(Position position, Step step) {}
