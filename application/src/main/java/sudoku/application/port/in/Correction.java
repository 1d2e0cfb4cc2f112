package sudoku.application.port.in;

import sudoku.application.text.Message;
import sudoku.domain.grid.CellSet;
import sudoku.domain.grid.Position;

/**
 * A change of one clue that gives a miscopied puzzle exactly one solution.
 *
 * @param description such as "r9c1 is 3, not 9"
 * @param cells the cells that change
 * @param corrected the puzzle after the change
 */
public record Correction(Message description, CellSet cells, Position corrected) {}
