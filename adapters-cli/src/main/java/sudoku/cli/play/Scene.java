package sudoku.cli.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.application.game.Board;
import sudoku.application.port.in.Coach;
import sudoku.application.port.in.PlaySession;
import sudoku.application.wording.Illustration;
import sudoku.cli.render.Ink;
import sudoku.cli.render.Palette;
import sudoku.domain.grid.CellSet;
import sudoku.domain.grid.Digits;
import sudoku.domain.logic.Hint;
import sudoku.domain.step.Role;

/** What each cell shows now, whatever its size: the player's board, with any hint drawn over it. */
final class Scene {
    private final Board board;
    private final Illustration picture;
    private final boolean explaining;
    private final CellSet wrong;
    private final CellSet focus;
    private final int chosenDigit;

    /** A pencil mark, or a candidate that plays a role in a hint. */
    record Mark(int digit, Ink ink, Optional<Role> role) {
        boolean is(Role wanted) {
            return role.equals(Optional.of(wanted));
        }
    }

    Scene(PlaySession session, int cursor, Optional<Hint> pointedAnswer) {
        Coach coach = session.coach();
        Optional<Illustration> drawing = coach.illustration().or(() -> pointedAnswer.map(Illustration::of));
        board = session.game().board();
        explaining = drawing.isPresent();
        picture = drawing.orElse(Illustration.of(board.position()));
        wrong = board.clashes().or(coach.mistakes());
        focus = coach.focus();
        chosenDigit = explaining || !focus.isEmpty() || board.isSolved()
                ? 0
                : board.square(cursor).digit();
    }

    boolean isExplaining() {
        return explaining;
    }

    Illustration picture() {
        return picture;
    }

    CellSet focus() {
        return focus;
    }

    int digit(int cell) {
        return picture.position().digit(cell);
    }

    Ink paint(int cell) {
        return Styles.paint(explaining ? 0 : board.square(cell).colour());
    }

    /** The digit between two signs, which say without colour that it is wrong or part of a reason. */
    String face(int cell) {
        String signs = isWrong(cell) ? " !" : picture.markedDigits().contains(cell) ? "()" : "  ";
        return "" + signs.charAt(0) + digit(cell) + signs.charAt(1);
    }

    Ink ink(int cell) {
        Ink weight = board.square(cell).isGiven() ? Ink.BOLD : Palette.ENTRY;
        if (isWrong(cell)) {
            return weight.and(Styles.WRONG);
        }
        if (picture.markedDigits().contains(cell)) {
            return weight.and(Palette.of(Role.CAUSE));
        }
        return digit(cell) == chosenDigit ? weight.and(Styles.SAME_DIGIT) : weight;
    }

    private boolean isWrong(int cell) {
        return wrong.contains(cell) && digit(cell) == board.square(cell).digit();
    }

    /** Under a hint, only the candidates that matter to it; otherwise the player's notes. */
    List<Mark> marks(int cell) {
        List<Mark> marks = new ArrayList<>();
        for (int digit = 1; digit <= 9; digit++) {
            Optional<Role> role = picture.role(cell, digit);
            if (role.isPresent()) {
                marks.add(new Mark(digit, Ink.BOLD.and(Palette.of(role.get())), role));
            } else if (!explaining && Digits.contains(board.notes(cell), digit)) {
                Ink ink = digit == chosenDigit ? Styles.SAME_DIGIT : Ink.PLAIN;
                marks.add(
                        new Mark(digit, ink.and(Styles.paint(board.square(cell).noteColour(digit))), role));
            }
        }
        return marks;
    }
}
