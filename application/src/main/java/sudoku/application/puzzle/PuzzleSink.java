package sudoku.application.puzzle;

import sudoku.application.text.Message;

/** Takes what a reader finds, in input order and on the reading thread. Callers implement it. */
public interface PuzzleSink {
    /** A puzzle with no digit twice in a house. It may still have no solution, or several. */
    void puzzle(Puzzle puzzle);

    /**
     * An unnamed puzzle that is a {@link PlainLine}, in the reader's own buffer, which is valid only during the call. A
     * sink for batch work overrides this to make no objects.
     */
    default void plainLine(byte[] text, int start) {
        puzzle(Puzzle.of(PlainLine.position(text, start)));
    }

    /**
     * Something that should have been a puzzle; the reader goes on with the next.
     *
     * @param excerpt the offending text, cut short if it is long
     * @param problem the cause and the place
     */
    void invalid(String excerpt, Message problem);

    /** Something was skipped, and no puzzle is the worse for it. */
    void warning(Message warning);
}
