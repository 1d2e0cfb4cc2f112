package sudoku.swing.board;

import java.awt.Color;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.QuadCurve2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import sudoku.domain.grid.CellSet;
import sudoku.domain.step.Link;
import sudoku.domain.step.Node;
import sudoku.domain.step.Role;
import sudoku.swing.theme.Palette;
import sudoku.swing.theme.Pen;

/** Paints links: a strong one solid, in the colour of what it makes true; a weak one dashed. */
final class ArrowPainter {
    private static final int SAMPLES = 40;

    private final Pen pen;
    private final Geometry geometry;
    private final Palette palette;
    private final CellSet filled;

    ArrowPainter(Pen pen, Geometry geometry, Palette palette, CellSet filled) {
        this.filled = filled;
        this.pen = pen;
        this.geometry = geometry;
        this.palette = palette;
    }

    void paint(List<Link> links) {
        links.stream()
                .flatMap(link -> Stream.of(link.from(), link.to()))
                .distinct()
                .filter(node -> node.cells().size() > 1)
                .forEach(this::group);
        links.forEach(this::arrow);
    }

    /** A loop round the candidates that act as one. */
    private void group(Node node) {
        Rectangle2D box = new Rectangle2D.Double();
        Point2D first = geometry.note(node.cells().first(), node.digit());
        box.setFrameFromDiagonal(first, first);
        for (int cell : node.cells().toArray()) {
            box.add(geometry.note(cell, node.digit()));
        }
        double r = 1.3 * geometry.noteRadius();
        pen.stroke(
                new RoundRectangle2D.Double(
                        box.getX() - r, box.getY() - r, box.getWidth() + 2 * r, box.getHeight() + 2 * r, 2 * r, 2 * r),
                palette.pencil(),
                .016 * geometry.cell());
    }

    private void arrow(Link link) {
        Point2D from = nearest(
                link.from(), geometry.note(link.to().cells().first(), link.to().digit()));
        Point2D to = nearest(link.to(), from);
        double length = from.distance(to);
        if (length == 0) {
            return;
        }
        // The bow keeps an arrow off the notes in its own line, and makes room between neighbours in one cell.
        double unit = geometry.cell();
        double bow = length < .5 * unit ? .42 * unit : Math.min(.55 * unit, .16 * unit + .07 * length);
        Point2D bend = Stream.of(1, -1, .6, -.6)
                .map(side -> bend(from, to, side.doubleValue() * bow / length))
                .min(Comparator.comparingInt(control -> crossings(from, control, to)))
                .orElseThrow();
        Point2D start = towards(from, bend, geometry.noteRadius());
        Point2D tip = towards(to, bend, 1.1 * geometry.noteRadius());
        Point2D neck = towards(tip, bend, .13 * unit);
        QuadCurve2D curve = new QuadCurve2D.Double();
        curve.setCurve(start, bend, neck);
        Color colour = Palette.wash(palette.of(link.isStrong() ? Role.FIRST : Role.SECOND), .85);
        if (link.isStrong()) {
            pen.stroke(curve, colour, .032 * unit);
        } else {
            pen.dash(curve, colour, .026 * unit);
        }
        head(neck, tip, colour);
    }

    /** How much of a curve runs through large digits or off the board. */
    private int crossings(Point2D from, Point2D control, Point2D to) {
        int count = 0;
        for (int sample = 1; sample < SAMPLES; sample++) {
            double t = sample / (double) SAMPLES;
            double x = (1 - t) * (1 - t) * from.getX() + 2 * t * (1 - t) * control.getX() + t * t * to.getX();
            double y = (1 - t) * (1 - t) * from.getY() + 2 * t * (1 - t) * control.getY() + t * t * to.getY();
            int cell = geometry.cellAt(x, y);
            count += cell < 0
                            || (filled.contains(cell)
                                    && geometry.bounds(CellSet.of(cell), .28).contains(x, y))
                    ? 1
                    : 0;
        }
        return count;
    }

    private void head(Point2D neck, Point2D tip, Color colour) {
        double dx = .5 * (tip.getX() - neck.getX());
        double dy = .5 * (tip.getY() - neck.getY());
        Path2D head = new Path2D.Double();
        head.moveTo(tip.getX(), tip.getY());
        head.lineTo(neck.getX() - dy, neck.getY() + dx);
        head.lineTo(neck.getX() + dy, neck.getY() - dx);
        pen.fill(head, colour);
    }

    private Point2D nearest(Node node, Point2D target) {
        Point2D best = geometry.note(node.cells().first(), node.digit());
        for (int cell : node.cells().toArray()) {
            Point2D at = geometry.note(cell, node.digit());
            best = at.distance(target) < best.distance(target) ? at : best;
        }
        return best;
    }

    private static Point2D bend(Point2D from, Point2D to, double share) {
        return new Point2D.Double(
                (from.getX() + to.getX()) / 2 + (to.getY() - from.getY()) * share,
                (from.getY() + to.getY()) / 2 - (to.getX() - from.getX()) * share);
    }

    private static Point2D towards(Point2D from, Point2D to, double distance) {
        double share = distance / from.distance(to);
        return new Point2D.Double(
                from.getX() + (to.getX() - from.getX()) * share, from.getY() + (to.getY() - from.getY()) * share);
    }
}
