package sudoku.swing.window;

import java.awt.BorderLayout;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import sudoku.application.puzzle.Puzzle;
import sudoku.swing.theme.Column;
import sudoku.swing.theme.Lines;
import sudoku.swing.theme.Look;
import sudoku.swing.theme.Prose;
import sudoku.swing.theme.Row;
import sudoku.swing.theme.Widgets;

/** The puzzles of a file or a paste that held several. */
final class OpenedPage {
    private OpenedPage() {}

    static JComponent of(Desk desk, List<Puzzle> puzzles, Runnable keepAll) {
        Look look = desk.look();
        Lines<Integer> list = new Lines<>(
                look,
                look.text("opened.title"),
                index -> new Lines.Words(
                        Integer.toString(index + 1),
                        puzzles.get(index).name(),
                        look.text(
                                "entry.count",
                                puzzles.get(index).position().givens().size())));
        list.setItems(IntStream.range(0, puzzles.size()).boxed().toList());
        list.setSelectedIndex(0);
        list.setRequestFocusEnabled(false);
        list.onOpen(index -> desk.session().open(puzzles.get(index)).ifPresent(desk::tell));
        JPanel page = Widgets.clear(new BorderLayout());
        page.add(
                Column.of(
                                8,
                                Prose.of(look, look.text("opened.text", puzzles.size()))
                                        .quiet(),
                                Row.of(Widgets.button(look.text("opened.keep"), keepAll)))
                        .padded(0, 14, 10),
                BorderLayout.NORTH);
        page.add(Widgets.scrolling(list));
        return page;
    }
}
