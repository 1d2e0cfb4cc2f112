package sudoku.application.wording;

import java.util.Optional;
import sudoku.domain.grid.CellSet;
import sudoku.domain.step.Role;

/**
 * A run of text that may stand for something on the board.
 *
 * @param text the words
 * @param cells the cell or house that it names, or none
 * @param digit the digit that it names, or 0
 * @param role the role whose colour it takes; empty for plain text
 */
public record Span(String text, CellSet cells, int digit, Optional<Role> role) {
    public static Span plain(String text) {
        return new Span(text, CellSet.NONE, 0, Optional.empty());
    }
}
