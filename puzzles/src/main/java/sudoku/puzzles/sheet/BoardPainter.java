package sudoku.puzzles.sheet;

import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import sudoku.application.puzzle.Puzzle;
import sudoku.application.wording.Arrow;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.Digits;
import sudoku.domain.grid.Position;

/** A grid at one place on a canvas. */
record BoardPainter(Canvas canvas, Fonts fonts, double left, double top, double side) {
    double cellSide() {
        return side / 9;
    }

    Rectangle2D square(int cell) {
        return new Rectangle2D.Double(
                left + Cells.column(cell) * cellSide(), top + Cells.row(cell) * cellSide(), cellSide(), cellSide());
    }

    /** Where a pencil mark sits in its cell. */
    Point2D spot(int cell, int digit) {
        return at(Arrow.Point.ofMark(cell, digit));
    }

    Point2D at(Arrow.Point point) {
        return new Point2D.Double(left + point.x() * cellSide(), top + point.y() * cellSide());
    }

    /** The whole puzzle. Its marks are the player's notes if there are any, otherwise the candidates. */
    void draw(Puzzle puzzle, boolean marks) {
        Position position = puzzle.position();
        lines();
        boolean noted = false;
        for (int cell : position.blanks().toArray()) {
            noted |= puzzle.notes(cell) != 0;
        }
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            if (position.digit(cell) != 0) {
                digit(position, cell);
            } else if (marks) {
                for (int digit : Digits.toArray(noted ? puzzle.notes(cell) : position.candidates(cell))) {
                    mark(cell, digit, Inks.QUIET, false);
                }
            }
        }
    }

    void lines() {
        Path2D thin = new Path2D.Double();
        Path2D thick = new Path2D.Double();
        for (int line = 1; line < 9; line++) {
            double at = line * cellSide();
            Path2D path = line % 3 == 0 ? thick : thin;
            path.append(new Line2D.Double(left + at, top, left + at, top + side), false);
            path.append(new Line2D.Double(left, top + at, left + side, top + at), false);
        }
        double weight = Math.min(2, 0.6 + side / 300);
        canvas.stroke(thin, Inks.HAIRLINE, weight / 2.6, 0);
        canvas.stroke(thick, Inks.TEXT, weight, 0);
        canvas.stroke(new Rectangle2D.Double(left, top, side, side), Inks.TEXT, 1.25 * weight, 0);
    }

    /** Row and column numbers, as sentences name cells by them. */
    void coordinates() {
        TextStyle style = new TextStyle(0.23 * cellSide(), Inks.QUIET, false);
        for (int index = 0; index < 9; index++) {
            double middle = (index + 0.5) * cellSide();
            centred("c" + (index + 1), left + middle, top - style.size(), style);
            centred("r" + (index + 1), left - 1.2 * style.size(), top + middle, style);
        }
    }

    /** Givens are heavier than entries, which tells them apart in black and white too. */
    void digit(Position position, int cell) {
        boolean given = position.givens().contains(cell);
        digit(cell, position.digit(cell), given ? Inks.TEXT : Inks.ENTRY, given);
    }

    void digit(int cell, int digit, int colour, boolean bold) {
        Rectangle2D square = square(cell);
        centred(
                String.valueOf(digit),
                square.getCenterX(),
                square.getCenterY(),
                new TextStyle(0.6 * cellSide(), colour, bold));
    }

    void mark(int cell, int digit, int colour, boolean bold) {
        Point2D spot = spot(cell, digit);
        centred(String.valueOf(digit), spot.getX(), spot.getY(), new TextStyle(0.245 * cellSide(), colour, bold));
    }

    private void centred(String text, double x, double y, TextStyle style) {
        canvas.text(text, x - fonts.width(text, style) / 2, y + style.size() * TextStyle.DIGIT_HEIGHT / 2, style);
    }
}
