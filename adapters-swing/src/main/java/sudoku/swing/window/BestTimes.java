package sudoku.swing.window;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import sudoku.application.game.Game;
import sudoku.application.game.Result;
import sudoku.domain.rating.Level;
import sudoku.swing.theme.Choice;
import sudoku.swing.theme.Column;
import sudoku.swing.theme.Lines;
import sudoku.swing.theme.Look;
import sudoku.swing.theme.Prose;

/** The best finished games of a level. */
final class BestTimes {
    private BestTimes() {}

    static Column page(Desk desk) {
        Look look = desk.look();
        Choice<Level> level = new Choice<>(look.text("level"), List.of(Level.values()), look::name);
        desk.session().level().ifPresent(level::choose);
        Column holder = Column.of(0, table(desk, level.value(), 0));
        level.onChoice(() -> {
            holder.removeAll();
            holder.add(table(desk, level.value(), 0));
            holder.revalidate();
            holder.repaint();
        });
        return Column.of(
                12, level, holder, Prose.of(look, look.text("best.order")).quiet());
    }

    /** With the line of this rank marked, counting from 1. */
    static JComponent table(Desk desk, Level level, int marked) {
        Look look = desk.look();
        List<Result> results = desk.ports().library().bestTimes(level);
        if (results.isEmpty()) {
            return Prose.of(look, look.text("best.none"));
        }
        DateTimeFormatter date = DateTimeFormatter.ofLocalizedDate(FormatStyle.MEDIUM)
                .withLocale(Locale.forLanguageTag(look.language().code()))
                .withZone(ZoneId.systemDefault());
        Lines<Integer> lines = new Lines<>(look, look.text("best.title"), index -> {
            Result result = results.get(index);
            return new Lines.Words(
                    (index + 1) + ".  " + Game.clock(result.time()),
                    hints(look, result.hints()),
                    date.format(result.finishedAt()));
        });
        lines.setItems(IntStream.range(0, results.size()).boxed().toList());
        lines.setSelectedIndex(marked - 1);
        lines.setRequestFocusEnabled(false);
        return lines;
    }

    static String hints(Look look, int count) {
        return look.text(count < 2 ? "hints." + count : "hints.many", count);
    }
}
