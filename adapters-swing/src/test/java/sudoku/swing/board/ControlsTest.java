package sudoku.swing.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.application.game.Board;
import sudoku.application.port.in.PlaySession;
import sudoku.application.puzzle.Puzzle;
import sudoku.domain.grid.CellSet;
import sudoku.domain.grid.Digits;
import sudoku.swing.Puzzles;
import sudoku.swing.wiring.DesktopComponent;

class ControlsTest {
    private PlaySession session;
    private Controls controls;

    @BeforeEach
    void openAPuzzle(@TempDir Path home) {
        session = DesktopComponent.in(home).ports().playing().start(answer -> {}, () -> {});
        session.open(Puzzle.of(Puzzles.lacking(0, 1, 2, 9)));
        controls = new Controls(session, () -> {});
    }

    @AfterEach
    void close() {
        session.close();
    }

    private Board board() {
        return session.game().board();
    }

    @Test
    void aDigitGoesInTheFirstCellAndIsHighlighted() {
        controls.digit(4);
        assertThat(board().square(0).digit()).isEqualTo(4);
        assertThat(controls.selection()).isEqualTo(new Selection(0, CellSet.of(0), 4));
    }

    @Test
    void theSameDigitTwiceIsOneUndo() {
        controls.digit(4);
        controls.digit(4);
        session.undo();
        assertThat(board().square(0).digit()).isZero();
        assertThat(session.canUndo()).isFalse();
    }

    @Test
    void notesModeSwapsDigitsAndNotes() {
        controls.otherDigit(2);
        controls.space();
        controls.digit(3);
        assertThat(Digits.toArray(board().notes(0))).containsExactly(2, 3);
        controls.otherDigit(5);
        assertThat(board().square(0).digit()).isEqualTo(5);
    }

    @Test
    void aDigitInSeveralCellsIsANoteAndOneUndo() {
        controls.move(0, 1, true);
        controls.toggle(9);
        controls.digit(6);
        assertThat(IntStream.of(0, 1, 9).map(board()::notes)).containsOnly(Digits.of(6));
        session.undo();
        assertThat(board().hasNotes()).isFalse();
    }

    @Test
    void theCursorWrapsAndPicksUpTheDigitUnderIt() {
        controls.move(-1, -1, false);
        assertThat(controls.selection()).isEqualTo(new Selection(80, CellSet.of(80), Puzzles.SOLUTION.digit(80)));
    }

    @Test
    void aNoteColourGoesToTheHighlightedDigit() {
        controls.choose(7);
        controls.colourNote(0, 3);
        assertThat(board().square(0).noteColour(7)).isEqualTo(3);
    }

    @Test
    void typingAPuzzleAdvancesOverRowsAndBackspaceTakesBack() {
        session.clearBoard();
        controls.select(7);
        controls.digit(1);
        controls.blank();
        controls.space();
        controls.digit(2);
        controls.digit(9);
        controls.backspace();
        controls.digit(3);
        assertThat(board().position().line()).startsWith(".......1..23.");
    }

    @Test
    void aPausedBoardTakesNothingButTheSpaceThatResumes() {
        session.setPaused(true);
        controls.move(0, 1, false);
        controls.digit(4);
        controls.space();
        assertThat(session.isPaused()).isFalse();
        assertThat(session.canUndo()).isFalse();
        assertThat(controls.selection()).isEqualTo(Selection.START);
    }
}
