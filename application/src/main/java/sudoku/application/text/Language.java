package sudoku.application.text;

import java.util.Locale;

/** A language that the program speaks. More may be added. */
public enum Language {
    EN,
    JA;

    /** Japanese for a Japanese locale, otherwise English. */
    public static Language of(Locale locale) {
        return locale.getLanguage().equals("ja") ? JA : EN;
    }

    /** Such as {@code ja}. */
    public String code() {
        return name().toLowerCase(Locale.ROOT);
    }
}
