package sudoku.swing.theme;

import sudoku.application.text.Bundle;
import sudoku.application.text.Language;
import sudoku.application.text.Message;
import sudoku.application.wording.Wording;
import sudoku.domain.logic.Technique;
import sudoku.domain.rating.Level;
import sudoku.domain.step.Step;

/** The colours and language that a view is built in. When either changes, the window builds its views anew. */
public record Look(Palette palette, Language language) {
    private static final Bundle TEXTS = Bundle.of(Look.class, "desktop");

    /** One of the desktop's own texts, to be worded later. */
    public static Message message(String key, Object... arguments) {
        return TEXTS.message(key, arguments);
    }

    public static boolean has(String key) {
        return TEXTS.has(key);
    }

    public String text(String key, Object... arguments) {
        return TEXTS.text(language, key, arguments);
    }

    public String text(Message message) {
        return message.in(language);
    }

    public String name(Level level) {
        return wording().name(level);
    }

    public Wording wording() {
        return Wording.in(language);
    }

    public String techniqueOf(Step step) {
        return wording().name(Technique.of(step.technique()));
    }
}
