package sudoku.swing.board;

/** What the player asks of the board, by key, pad or mouse. */
public interface BoardInput {
    /** A digit, or in notes mode a note. */
    void digit(int digit);

    /** The opposite of {@link #digit}: a note, or in notes mode a digit. */
    void otherDigit(int digit);

    /** Highlights a digit without entering it. */
    void choose(int digit);

    void erase();

    /** Erases; while a puzzle is typed in, the cursor then moves on. */
    void blank();

    /** Erases; while a puzzle is typed in, what was typed last. */
    void backspace();

    /** Moves the cursor; with {@code extend} the cells on its way stay selected. */
    void move(int rows, int columns, boolean extend);

    /** Selects this cell alone. */
    void select(int cell);

    /** Adds a cell to the selection. */
    void extend(int cell);

    /** Adds a cell to the selection or takes it out. */
    void toggle(int cell);

    /** The space bar: a blank while a puzzle is typed in, and otherwise the switch for notes. */
    void space();

    /** Colours the selected cells; 0 takes the colour off. */
    void colourCells(int colour);

    /** Colours a note of the selected cells; a digit of 0 means the highlighted one. */
    void colourNote(int digit, int colour);
}
