package sudoku.application.port.in;

import java.util.Locale;

/** How a request about one puzzle ended. More may be added: show the message of one that you do not know. */
public enum Status {
    /** The request was answered in full. */
    OK,
    /** There is nothing left to do. */
    SOLVED,
    /** The puzzle cannot be completed. */
    NO_SOLUTION,
    /** The puzzle can be completed in more than one way. */
    MULTIPLE_SOLUTIONS,
    /** An entry is wrong, or a cell's true digit has been ruled out. */
    MISTAKE,
    /** The input was no puzzle. Only a reader finds this; see {@link sudoku.application.puzzle.PuzzleSink#invalid}. */
    INVALID,
    /** The allowed work, or the allowed techniques, were not enough. */
    OVER_BUDGET;

    /** Such as {@code no-solution}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
