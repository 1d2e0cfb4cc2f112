package sudoku.cli.framework;

import sudoku.application.text.Bundle;
import sudoku.application.text.Message;

/** The framework's own words. */
final class Texts {
    static final Bundle BUNDLE = Bundle.of(Texts.class, "cli");

    private Texts() {}

    static Message message(String key, Object... arguments) {
        return BUNDLE.message(key, arguments);
    }
}
