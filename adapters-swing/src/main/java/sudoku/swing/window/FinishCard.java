package sudoku.swing.window;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.util.List;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import sudoku.application.game.Game;
import sudoku.application.port.in.PlaySession;
import sudoku.domain.rating.Level;
import sudoku.swing.theme.Column;
import sudoku.swing.theme.Look;
import sudoku.swing.theme.Symbol;
import sudoku.swing.theme.Widgets;

/** What a solved board has beside it: the time, its place among the best, and the way to the next game. */
final class FinishCard extends JPanel {
    private final Desk desk;
    private final Column column = Column.of(8).padded(22, 14, 14);
    private List<Object> shown = List.of();

    FinishCard(Desk desk) {
        super(new BorderLayout());
        setOpaque(false);
        setName("finish");
        this.desk = desk;
        add(Widgets.scrolling(column));
    }

    void refresh() {
        PlaySession session = desk.session();
        List<Object> state = List.of(session.game(), session.level());
        if (state.equals(shown)) {
            return;
        }
        shown = state;
        Look look = desk.look();
        int rank = session.rank();
        column.removeAll();
        column.add(new JLabel(Symbol.medal(look.palette())));
        column.add(centred(Widgets.heading(look.text("finish.title"), 9)));
        column.add(centred(Widgets.heading(Game.clock(session.elapsed()), 24)));
        String hints = BestTimes.hints(look, session.game().hints());
        column.add(centred(Widgets.quiet(look, rank == 1 ? look.text("finish.best") + " · " + hints : hints)));
        column.add(Box.createVerticalStrut(UIScale.scale(4)));
        column.add(onward(look, session));
        if (session.practice().isEmpty()) {
            JButton again = Widgets.button(look.text("finish.again"), session::restart);
            again.setName("again");
            column.add(again);
        }
        session.level().filter(level -> rank > 0).ifPresent(level -> {
            column.add(Box.createVerticalStrut(UIScale.scale(4)));
            column.add(Widgets.heading(look.text("best.title") + " · " + look.name(level), 1));
            column.add(BestTimes.table(desk, level, rank));
        });
        column.revalidate();
        repaint();
    }

    private JButton onward(Look look, PlaySession session) {
        Level level = session.level().orElseGet(() -> desk.ports().settings().level());
        return session.practice()
                .map(technique -> Widgets.primary(look.text("practice.another"), () -> session.practise(technique)))
                .orElseGet(() ->
                        Widgets.primary(look.text("finish.next", look.name(level)), () -> session.newGame(level)));
    }

    private static JLabel centred(JLabel label) {
        label.setHorizontalAlignment(SwingConstants.CENTER);
        return label;
    }
}
