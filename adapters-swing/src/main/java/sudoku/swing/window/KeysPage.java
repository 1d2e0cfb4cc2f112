package sudoku.swing.window;

import com.formdev.flatlaf.util.SystemInfo;
import java.util.List;
import sudoku.swing.theme.Column;
import sudoku.swing.theme.Look;
import sudoku.swing.theme.Prose;
import sudoku.swing.theme.Widgets;

/** The keys that no menu shows. */
final class KeysPage {
    private static final List<String> TOPICS = List.of(
            "digit",
            "note",
            "mode",
            "erase",
            "move",
            "extend",
            "highlight",
            "colour",
            "note-colour",
            "hint",
            "answers",
            "side",
            "scroll",
            "escape");

    private KeysPage() {}

    static Column of(Look look) {
        String command = SystemInfo.isMacOS ? "Cmd" : "Ctrl";
        Column page = Column.of(8);
        for (String topic : TOPICS) {
            page.add(Column.of(
                    0,
                    Widgets.heading(look.text("keys." + topic, command), 0),
                    Prose.of(look, look.text("keys." + topic + ".does")).quiet()));
        }
        return page;
    }
}
