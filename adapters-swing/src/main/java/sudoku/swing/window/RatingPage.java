package sudoku.swing.window;

import java.awt.event.HierarchyEvent;
import javax.swing.JProgressBar;
import javax.swing.SwingUtilities;
import sudoku.application.port.in.Ratings;
import sudoku.application.port.in.Status;
import sudoku.domain.grid.Position;
import sudoku.domain.logic.Technique;
import sudoku.domain.rating.Rating;
import sudoku.swing.theme.Callout;
import sudoku.swing.theme.Column;
import sudoku.swing.theme.Lines;
import sudoku.swing.theme.Look;
import sudoku.swing.theme.Prose;
import sudoku.swing.theme.Widgets;
import sudoku.swing.work.Background;

/** The puzzle's rating, and the techniques behind it. Closing the page stops the work. */
final class RatingPage {
    private RatingPage() {}

    static Column of(Desk desk) {
        JProgressBar bar = new JProgressBar();
        Column page = Column.of(10, bar);
        Position start = desk.session().game().start();
        Runnable cancel = new Background(desk.notices())
                .run(
                        () -> desk.ports()
                                .ratings()
                                .rate(
                                        start,
                                        Runtime.getRuntime().availableProcessors(),
                                        done -> SwingUtilities.invokeLater(() -> bar.setValue((int) (100 * done)))),
                        result -> {
                            page.remove(bar);
                            fill(desk.look(), page, result);
                            page.revalidate();
                            page.repaint();
                        });
        page.addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.DISPLAYABILITY_CHANGED) != 0 && !page.isDisplayable()) {
                cancel.run();
            }
        });
        return page;
    }

    private static void fill(Look look, Column page, Ratings.Verdict result) {
        if (result.rating().isEmpty()) {
            page.add(Callout.warning(
                    look, look.text(result.status() == Status.OVER_BUDGET ? "rating.too-hard" : "rating.none")));
            return;
        }
        Rating rating = result.rating().get();
        page.add(Widgets.heading(Rating.text(rating.er()) + "  " + look.name(rating.level()), 14));
        page.add(Prose.of(
                look,
                look.text(
                        "rating.text", Rating.text(rating.er()), Rating.text(rating.ep()), Rating.text(rating.ed()))));
        Lines<Rating.Use> uses = new Lines<>(
                look,
                look.text("rating.uses"),
                use -> new Lines.Words(
                        Rating.text(use.highest()),
                        look.wording().name(Technique.of(use.technique())),
                        "× " + use.count()));
        uses.setItems(rating.uses());
        page.add(Widgets.heading(look.text("rating.uses"), 1));
        page.add(uses);
    }
}
