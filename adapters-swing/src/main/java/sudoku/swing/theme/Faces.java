package sudoku.swing.theme;

import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** The best typefaces that this machine has. */
final class Faces {
    private static final Set<String> INSTALLED = Set.copyOf(
            List.of(GraphicsEnvironment.getLocalGraphicsEnvironment().getAvailableFontFamilyNames(Locale.ENGLISH)));

    private Faces() {}

    static String latin() {
        return firstOf(
                "Segoe UI",
                "Helvetica Neue",
                "Inter",
                "Noto Sans",
                "Cantarell",
                "Noto Sans CJK JP",
                "Liberation Sans",
                "DejaVu Sans");
    }

    /** Left to itself Java may draw kanji in their Chinese forms. */
    static String japanese() {
        return firstOf("Yu Gothic UI", "Meiryo UI", "Hiragino Sans", "Noto Sans CJK JP", "Noto Sans JP", "IPAPGothic");
    }

    private static String firstOf(String... families) {
        return Stream.of(families).filter(INSTALLED::contains).findFirst().orElse(Font.SANS_SERIF);
    }
}
