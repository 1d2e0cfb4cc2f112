package sudoku.puzzles.sheet;

import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.QuadCurve2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sudoku.application.wording.Arrow;
import sudoku.application.wording.Illustration;
import sudoku.domain.grid.Candidate;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.Digits;
import sudoku.domain.grid.House;
import sudoku.domain.grid.Position;
import sudoku.domain.step.Link;
import sudoku.domain.step.Role;

/** Draws a step on a board. Without colour, a cause is still ringed, a removal struck out and a new digit framed. */
record HintPainter(BoardPainter board, Illustration picture) {
    /** As a share of a cell. */
    private static final double MARK_RADIUS = 0.145;

    /** With {@code allMarks}, also the candidates that play no part. */
    void draw(List<Candidate> ruledOut, boolean allMarks) {
        for (Map.Entry<House, Role> house : picture.houses().entrySet()) {
            Rectangle2D area = board.square(house.getKey().cell(0))
                    .createUnion(board.square(house.getKey().cell(8)));
            board.canvas().fill(area, Inks.wash(Inks.of(house.getValue()), 0.08));
        }
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            if (placedDigit(cell) != 0) {
                board.canvas().fill(board.square(cell), Inks.wash(Inks.of(Role.PLACEMENT), 0.16));
            }
        }
        board.lines();
        board.coordinates();
        for (Link link : picture.links()) {
            Arrow.of(link, picture.position().filled(), MARK_RADIUS).ifPresent(arrow -> arrow(arrow, link.isStrong()));
        }
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            cell(cell, allMarks);
        }
        for (Candidate gone : ruledOut) {
            if (placedDigit(gone.cell()) == 0) {
                highlight(gone.cell(), gone.digit(), Role.ELIMINATION);
            }
        }
    }

    private int placedDigit(int cell) {
        for (int digit = 1; digit <= 9; digit++) {
            if (picture.role(cell, digit).equals(Optional.of(Role.PLACEMENT))) {
                return digit;
            }
        }
        return 0;
    }

    private void cell(int cell, boolean allMarks) {
        Position position = picture.position();
        Rectangle2D square = board.square(cell);
        if (picture.markedDigits().contains(cell) && position.digit(cell) != 0) {
            ring(new Point2D.Double(square.getCenterX(), square.getCenterY()), 0.39, Inks.of(Role.CAUSE));
            board.digit(cell, position.digit(cell), Inks.of(Role.CAUSE), true);
        } else if (position.digit(cell) != 0) {
            board.digit(position, cell);
        } else if (placedDigit(cell) != 0) {
            board.canvas().stroke(square, Inks.of(Role.PLACEMENT), 3, 0);
            board.digit(cell, placedDigit(cell), Inks.of(Role.PLACEMENT), true);
        } else {
            marks(cell, allMarks);
        }
    }

    private void marks(int cell, boolean allMarks) {
        int[] digits = Digits.toArray(picture.position().candidates(cell));
        // What else a cell of the pattern may hold is part of the reason.
        boolean involved = false;
        for (int digit : digits) {
            involved |= picture.role(cell, digit).isPresent();
        }
        for (int digit : digits) {
            Optional<Role> role = picture.role(cell, digit);
            if (role.isPresent()) {
                highlight(cell, digit, role.get());
            } else if (allMarks || involved) {
                board.mark(cell, digit, Inks.QUIET, false);
            }
        }
    }

    private void highlight(int cell, int digit, Role role) {
        Point2D spot = board.spot(cell, digit);
        int colour = Inks.of(role);
        if (role == Role.ELIMINATION) {
            double reach = 0.12 * board.cellSide();
            board.canvas().fill(disc(spot, MARK_RADIUS), Inks.wash(colour, 0.14));
            board.canvas()
                    .stroke(
                            new Line2D.Double(
                                    spot.getX() - reach, spot.getY() - reach, spot.getX() + reach, spot.getY() + reach),
                            colour,
                            0.9,
                            0);
        } else {
            ring(spot, MARK_RADIUS, colour);
        }
        board.mark(cell, digit, colour, true);
    }

    private void ring(Point2D centre, double radius, int colour) {
        board.canvas().fill(disc(centre, radius), Inks.wash(colour, 0.1));
        board.canvas().stroke(disc(centre, radius), colour, 0.9, 0);
    }

    private Shape disc(Point2D centre, double shareOfCell) {
        double radius = shareOfCell * board.cellSide();
        return new Ellipse2D.Double(centre.getX() - radius, centre.getY() - radius, 2 * radius, 2 * radius);
    }

    /** Dashed if the link is weak. */
    private void arrow(Arrow arrow, boolean strong) {
        int colour = Inks.wash(Inks.of(strong ? Role.FIRST : Role.SECOND), 0.8);
        QuadCurve2D shaft = new QuadCurve2D.Double();
        shaft.setCurve(board.at(arrow.start()), board.at(arrow.bend()), board.at(arrow.neck()));
        board.canvas().stroke(shaft, colour, strong ? 1.7 : 1.3, strong ? 0 : 3.5);
        List<Point2D> corners = arrow.head().stream().map(board::at).toList();
        Path2D head = new Path2D.Double();
        head.moveTo(corners.get(0).getX(), corners.get(0).getY());
        corners.forEach(corner -> head.lineTo(corner.getX(), corner.getY()));
        board.canvas().fill(head, colour);
    }
}
