package sudoku.puzzles.format;

import sudoku.application.text.Bundle;
import sudoku.application.text.Message;

/** Why some text is no puzzle. Whoever catches it adds the line. */
final class Refusal extends Exception {
    static final Bundle TEXTS = Bundle.of(Refusal.class, "format");

    private static final long serialVersionUID = 1;

    private final transient Message reason;

    Refusal(String key, Object... arguments) {
        super(key, null, false, false);
        this.reason = TEXTS.message(key, arguments);
    }

    Message reason() {
        return reason;
    }
}
