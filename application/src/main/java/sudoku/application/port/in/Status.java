package sudoku.application.port.in;

import java.util.Locale;

/** How a request about one puzzle ended. */
public enum Status {
    OK,
    /** There is nothing left to do. */
    SOLVED,
    NO_SOLUTION,
    MULTIPLE_SOLUTIONS,
    MISTAKE,
    INVALID,
    /** The allowed work, or the allowed techniques, were not enough. */
    OVER_BUDGET;

    /** Such as {@code no-solution}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
