package sudoku.swing.board;

import sudoku.application.game.Board;
import sudoku.application.game.Move;
import sudoku.application.port.in.PlaySession;
import sudoku.domain.grid.Cells;

/** Keeps the selection and the notes switch, and turns what the player asks into moves. */
public final class Controls implements BoardInput {
    private final PlaySession session;
    private final Runnable onChange;
    private Selection selection = Selection.START;
    private boolean notesMode;

    public Controls(PlaySession session, Runnable onChange) {
        this.session = session;
        this.onChange = onChange;
    }

    public Selection selection() {
        return selection;
    }

    public boolean isNotesMode() {
        return notesMode;
    }

    public void setNotesMode(boolean on) {
        notesMode = on;
        onChange.run();
    }

    /** As at the start of a game. */
    public void reset() {
        notesMode = false;
        change(Selection.START);
    }

    /** Lets go of the highlighted digit and of all cells but the cursor's. */
    public void narrow() {
        change(selection.only(selection.cursor()).choosing(0));
    }

    @Override
    public void digit(int digit) {
        write(digit, notesMode);
    }

    @Override
    public void otherDigit(int digit) {
        write(digit, !notesMode);
    }

    private void write(int digit, boolean note) {
        if (board().isDraft()) {
            session.apply(Move.enter(selection.cursor(), digit));
            step(1);
        } else {
            boolean several = selection.cells().size() > 1;
            change(selection.choosing(digit));
            session.apply(
                    note || several
                            ? Move.toggleNote(selection.cells(), digit)
                            : Move.enter(selection.cursor(), digit));
        }
    }

    @Override
    public void choose(int digit) {
        change(selection.choosing(digit == selection.digit() ? 0 : digit));
    }

    @Override
    public void erase() {
        session.apply(Move.erase(selection.cells()));
    }

    @Override
    public void blank() {
        erase();
        if (board().isDraft()) {
            step(1);
        }
    }

    @Override
    public void backspace() {
        if (board().isDraft() && board().square(selection.cursor()).digit() == 0) {
            step(-1);
        }
        erase();
    }

    /** Moves in reading order, and stops at either end so that one key too many overwrites nothing far away. */
    private void step(int by) {
        change(selection
                .only(Math.max(0, Math.min(Cells.COUNT - 1, selection.cursor() + by)))
                .choosing(0));
    }

    @Override
    public void move(int rows, int columns, boolean extend) {
        int cell = selection.beside(rows, columns);
        if (extend) {
            extend(cell);
        } else {
            select(cell);
        }
    }

    @Override
    public void select(int cell) {
        int digit = board().square(cell).digit();
        change(selection.only(cell).choosing(digit == 0 ? selection.digit() : digit));
    }

    @Override
    public void extend(int cell) {
        change(selection.adding(cell));
    }

    @Override
    public void toggle(int cell) {
        change(selection.toggling(cell));
    }

    @Override
    public void space() {
        if (board().isDraft()) {
            blank();
        } else if (session.isPaused()) {
            session.setPaused(false);
        } else {
            setNotesMode(!notesMode);
        }
    }

    @Override
    public void colourCells(int colour) {
        session.apply(Move.colourCells(selection.cells(), colour));
    }

    @Override
    public void colourNote(int digit, int colour) {
        int note = digit == 0 ? selection.digit() : digit;
        if (note != 0) {
            session.apply(Move.colourNotes(selection.cells(), note, colour));
        }
    }

    private Board board() {
        return session.game().board();
    }

    private void change(Selection next) {
        if (!session.isPaused()) {
            selection = next;
            onChange.run();
        }
    }
}
