package sudoku.swing.window;

import com.formdev.flatlaf.util.UIScale;
import java.util.List;
import javax.swing.JButton;
import javax.swing.border.LineBorder;
import sudoku.application.port.in.PlaySession;
import sudoku.domain.logic.Technique;
import sudoku.domain.rating.Level;
import sudoku.swing.theme.Choice;
import sudoku.swing.theme.Column;
import sudoku.swing.theme.Lines;
import sudoku.swing.theme.Look;
import sudoku.swing.theme.Prose;
import sudoku.swing.theme.Row;
import sudoku.swing.theme.Widgets;

/** A new game: by level, by technique, or typed in. */
final class NewGamePage {

    private NewGamePage() {}

    static Column of(Desk desk, Runnable close) {
        Look look = desk.look();
        PlaySession session = desk.session();
        Lines<Level> levels = new Lines<>(
                look,
                look.text("level"),
                level -> new Lines.Words(look.name(level), "", look.text("new." + level.id())));
        levels.setName("levels");
        levels.setItems(List.of(Level.values()));
        levels.setFixedCellHeight(UIScale.scale(40));
        levels.setBorder(new LineBorder(look.palette().thinLine()));
        levels.setSelectedValue(desk.ports().settings().level(), false);
        levels.onPick(level -> {
            close.run();
            session.newGame(level);
        });
        Column page =
                Column.of(10, levels, Prose.of(look, look.text("new.kept")).quiet());
        List<Technique> techniques = desk.ports().generating().practicable();
        if (!techniques.isEmpty()) {
            Choice<Technique> technique = new Choice<>(look.text("technique"), techniques, look.wording()::name);
            page.add(Widgets.heading(look.text("new.technique"), 1));
            page.add(technique);
            page.add(Row.of(
                    closing(close, look.text("practice.start"), () -> session.practise(technique.value())),
                    closing(close, look.text("new.whole"), () -> session.newGame(technique.value()))));
            page.add(Prose.of(look, look.text("new.practice")).quiet());
        }
        page.add(Widgets.heading(look.text("new.own"), 1));
        page.add(Row.of(closing(close, look.text("entry.title"), session::clearBoard)));
        page.add(Prose.of(look, look.text("new.paste")).quiet());
        return page;
    }

    private static JButton closing(Runnable close, String words, Runnable action) {
        return Widgets.button(words, () -> {
            close.run();
            action.run();
        });
    }
}
