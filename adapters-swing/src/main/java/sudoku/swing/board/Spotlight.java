package sudoku.swing.board;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sudoku.application.game.Board;
import sudoku.application.port.in.Coach;
import sudoku.application.port.in.PlaySession;
import sudoku.application.wording.Illustration;
import sudoku.application.wording.Span;
import sudoku.domain.grid.CellSet;

/** What the player points at beside the board, which the board shows for as long as that lasts. */
public final class Spotlight {
    private final Runnable onChange;
    private @Nullable Overlay glance;
    private List<Span> pointed = List.of();

    public Spotlight(Runnable onChange) {
        this.onChange = onChange;
    }

    /** Shows this in place of the hint; null brings the hint back. */
    public void glance(@Nullable Overlay overlay) {
        if (!Objects.equals(overlay, glance)) {
            glance = overlay;
            onChange.run();
        }
    }

    public void point(List<Span> spans) {
        if (!spans.equals(pointed)) {
            pointed = spans;
            onChange.run();
        }
    }

    /** The game as the board should draw it now. */
    public Scene scene(PlaySession session, Selection selection) {
        Board board = session.game().board();
        Coach coach = session.coach();
        Overlay overlay = glance != null ? glance : overlayOf(coach);
        Illustration picture = overlay.picture();
        if (picture != null && !picture.position().equals(board.position())) {
            return new Scene(
                    picture.position(),
                    Scene.Marks.NONE,
                    selection,
                    CellSet.NONE,
                    CellSet.NONE,
                    overlay.pointingAt(pointed));
        }
        return new Scene(
                board.position(),
                new PencilMarks(board),
                board.isSolved() && selection.digit() == 0 ? Selection.NONE : selection,
                board.clashes(),
                coach.mistakes(),
                overlay.pointingAt(pointed));
    }

    private static Overlay overlayOf(Coach coach) {
        return coach.illustration()
                .map(picture -> Overlay.of(coach.steps().get(coach.stepIndex()).step(), picture))
                .orElseGet(() -> Overlay.area(coach.focus()));
    }

    private record PencilMarks(Board board) implements Scene.Marks {
        @Override
        public int notes(int cell) {
            return board.notes(cell);
        }

        @Override
        public int cellColour(int cell) {
            return board.square(cell).colour();
        }

        @Override
        public int noteColour(int cell, int digit) {
            return board.square(cell).noteColour(digit);
        }
    }
}
