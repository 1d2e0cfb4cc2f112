package sudoku.swing.window;

import sudoku.application.game.Board;
import sudoku.application.port.in.PlaySession;
import sudoku.application.puzzle.Puzzle;
import sudoku.application.text.Message;
import sudoku.domain.grid.Position;
import sudoku.swing.board.Controls;
import sudoku.swing.theme.Look;
import sudoku.swing.work.Notice;
import sudoku.swing.work.Notices;

/** What every part of the window works with. */
record Desk(Look look, Ports ports, PlaySession session, Controls controls, Notices notices) {
    Board board() {
        return session.game().board();
    }

    /** The game as it stands, with its name and notes. */
    Puzzle position() {
        return board().asPuzzle().named(session.name());
    }

    /** Passes on what the session has to say of a puzzle that it opened. */
    void tell(Message remark) {
        notices.post(Notice.done(remark));
    }

    boolean hasDigits() {
        return !board().position().equals(Position.EMPTY);
    }
}
