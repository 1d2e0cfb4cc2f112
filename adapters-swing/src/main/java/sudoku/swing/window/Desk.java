package sudoku.swing.window;

import sudoku.application.game.Board;
import sudoku.application.port.in.PlaySession;
import sudoku.application.puzzle.Puzzle;
import sudoku.domain.grid.Position;
import sudoku.swing.board.Controls;
import sudoku.swing.theme.Look;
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

    /** The puzzle as it was set. */
    Puzzle puzzle() {
        return Puzzle.of(session.game().start()).named(session.name());
    }

    /** An empty board to type a puzzle in, from its first cell. */
    void clearBoard() {
        session.clearBoard();
        controls.reset();
    }

    boolean hasDigits() {
        return !board().position().equals(Position.EMPTY);
    }
}
