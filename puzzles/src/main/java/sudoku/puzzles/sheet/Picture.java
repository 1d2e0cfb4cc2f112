package sudoku.puzzles.sheet;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import sudoku.application.print.Panel;

/** Boards in one or two columns under a title, each with its sentences below. */
final class Picture {
    private static final double SIDE = 486;
    private static final double MARGIN = 22;
    private static final double COORDINATES = 24;
    private static final double COLUMN = COORDINATES + SIDE + MARGIN;
    private static final Pen TITLE = new Pen(22, Inks.TEXT, true);

    private final Fonts fonts;
    private final String title;
    private final List<Part> parts = new ArrayList<>();

    private record Part(Consumer<Board> drawing, Prose prose) {}

    Picture(Fonts fonts, String title) {
        this.fonts = fonts;
        this.title = Fonts.printable(title).strip();
    }

    void add(Consumer<Board> drawing, List<Panel.Passage> passages) {
        parts.add(new Part(drawing, new Prose(passages, fonts, SIDE)));
    }

    String title() {
        return title;
    }

    double width() {
        return MARGIN + Math.min(2, parts.size()) * COLUMN;
    }

    double height() {
        return Math.ceil(top((parts.size() + 1) / 2) + 6);
    }

    private double top(int row) {
        double top = MARGIN + (title.isEmpty() ? 0 : TITLE.size() + 14);
        for (int first = 0; first < 2 * row; first += 2) {
            Part second = parts.get(Math.min(first + 1, parts.size() - 1));
            top += COLUMN
                    + Math.max(parts.get(first).prose().height(), second.prose().height());
        }
        return top;
    }

    void draw(Canvas canvas) {
        canvas.fill(new Rectangle2D.Double(0, 0, width(), height()), Inks.PAPER);
        double left = MARGIN + COORDINATES - 6;
        if (!title.isEmpty()) {
            canvas.text(fonts.fitted(title, TITLE, width() - left - MARGIN), left, MARGIN + TITLE.size(), TITLE);
        }
        for (int index = 0; index < parts.size(); index++) {
            Board board = new Board(canvas, fonts, left + (index % 2) * COLUMN, top(index / 2) + COORDINATES, SIDE);
            parts.get(index).drawing().accept(board);
            parts.get(index).prose().draw(canvas, board.left(), board.top() + SIDE);
        }
    }
}
