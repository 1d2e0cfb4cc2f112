package sudoku.swing.window;

import java.awt.Dimension;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudoku.application.port.in.Settings;
import sudoku.application.text.Language;
import sudoku.swing.theme.Palette;

/** The desktop's own settings. */
public final class Appearance {
    private static final String THEME = "desktop.theme";
    private static final String LANGUAGE = "desktop.language";
    private static final String SIZE = "desktop.size";
    private static final Pattern WIDTH_BY_HEIGHT = Pattern.compile("(\\d{3,4})x(\\d{3,4})");

    private final Settings settings;

    public Appearance(Settings settings) {
        this.settings = settings;
    }

    /** The language last chosen in the window, or else the locale's. */
    public Language language() {
        return Language.of(settings.get(LANGUAGE).map(Locale::forLanguageTag).orElseGet(Locale::getDefault));
    }

    /** The theme last chosen; empty where the window follows the system's. */
    Optional<Palette> palette() {
        return settings.get(THEME)
                .flatMap(id -> Stream.of(Palette.values())
                        .filter(palette -> palette.name().equalsIgnoreCase(id))
                        .findFirst());
    }

    void followSystemTheme() {
        settings.put(THEME, "system");
    }

    Optional<Dimension> size() {
        return settings.get(SIZE)
                .map(WIDTH_BY_HEIGHT::matcher)
                .filter(Matcher::matches)
                .map(size -> new Dimension(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2))));
    }

    void keep(Palette palette) {
        settings.put(THEME, palette.name().toLowerCase(Locale.ROOT));
    }

    void keep(Language language) {
        settings.put(LANGUAGE, language.code());
    }

    void keep(Dimension size) {
        settings.put(SIZE, size.width + "x" + size.height);
    }
}
