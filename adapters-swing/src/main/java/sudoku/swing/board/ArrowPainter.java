package sudoku.swing.board;

import java.awt.Color;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.QuadCurve2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.stream.Stream;
import sudoku.application.wording.Arrow;
import sudoku.domain.grid.CellSet;
import sudoku.domain.step.Link;
import sudoku.domain.step.Node;
import sudoku.domain.step.Role;
import sudoku.swing.theme.Palette;
import sudoku.swing.theme.Pen;

/** Paints links: a strong one solid, in the colour of what it makes true; a weak one dashed. */
final class ArrowPainter {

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
        for (Link link : links) {
            Arrow.of(link, filled, geometry.noteRadius() / geometry.cell())
                    .ifPresent(arrow -> draw(arrow, link.isStrong()));
        }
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

    private void draw(Arrow arrow, boolean strong) {
        Color colour = Palette.wash(palette.of(strong ? Role.FIRST : Role.SECOND), .85);
        QuadCurve2D shaft = new QuadCurve2D.Double();
        shaft.setCurve(geometry.at(arrow.start()), geometry.at(arrow.bend()), geometry.at(arrow.neck()));
        if (strong) {
            pen.stroke(shaft, colour, .032 * geometry.cell());
        } else {
            pen.dash(shaft, colour, .026 * geometry.cell());
        }
        List<Point2D> corners = arrow.head().stream().map(geometry::at).toList();
        Path2D head = new Path2D.Double();
        head.moveTo(corners.get(0).getX(), corners.get(0).getY());
        corners.forEach(corner -> head.lineTo(corner.getX(), corner.getY()));
        pen.fill(head, colour);
    }
}
