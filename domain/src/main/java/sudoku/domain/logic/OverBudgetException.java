package sudoku.domain.logic;

/** A task used up its {@link Budget}. */
public final class OverBudgetException extends RuntimeException {
    private static final long serialVersionUID = 1;

    OverBudgetException() {
        super("Over budget", null, false, false);
    }
}
