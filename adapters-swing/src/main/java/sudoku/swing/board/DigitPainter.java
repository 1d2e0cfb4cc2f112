package sudoku.swing.board;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.application.wording.Illustration;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.Digits;
import sudoku.domain.step.Role;
import sudoku.swing.theme.Marker;
import sudoku.swing.theme.Palette;
import sudoku.swing.theme.Pen;

/** Paints what stands in a cell: a digit, or notes and the candidates that a picture gives a role. */
final class DigitPainter {
    private static final double DIGIT = .6;
    private static final double NOTE = .262;

    private final Pen pen;
    private final Geometry geometry;
    private final Palette palette;
    private final Scene scene;
    private final @Nullable Illustration picture;
    private final int[] pictured = new int[Cells.COUNT];
    private final int picturedDigits;
    private final int chosen;

    DigitPainter(Pen pen, Geometry geometry, Palette palette, Scene scene) {
        this.pen = pen;
        this.geometry = geometry;
        this.palette = palette;
        this.scene = scene;
        picture = scene.overlay().picture();
        chosen = picture == null ? scene.selection().digit() : 0;
        int all = 0;
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            for (int digit = 1; digit <= 9; digit++) {
                pictured[cell] |= role(cell, digit).isPresent() ? Digits.of(digit) : 0;
            }
            all |= pictured[cell];
        }
        picturedDigits = all;
    }

    void paint(int cell) {
        if (scene.position().digit(cell) != 0) {
            standing(cell, scene.position().digit(cell));
        } else if (showsOnlyPlacement(cell)) {
            Rectangle2D box = geometry.bounds(cell);
            Shape frame = Marker.SQUARE.around(box.getCenterX(), box.getCenterY(), .43 * geometry.cell());
            badge(frame, palette.success(), .04);
            large(cell, Digits.first(pictured[cell]), true, palette.success());
        } else {
            for (int digit : Digits.toArray(pictured[cell] | background(cell))) {
                role(cell, digit).ifPresentOrElse(role -> candidate(cell, digit, role), () -> note(cell, digit));
            }
        }
    }

    private Optional<Role> role(int cell, int digit) {
        return picture == null ? Optional.empty() : picture.role(cell, digit);
    }

    private boolean showsOnlyPlacement(int cell) {
        return picture != null
                && picture.links().isEmpty()
                && Digits.count(pictured[cell]) == 1
                && role(cell, Digits.first(pictured[cell])).orElseThrow() == Role.PLACEMENT;
    }

    /** The small digits that play no role. A pattern of one digit shows only that digit. */
    private int background(int cell) {
        if (!scene.overlay().candidates()) {
            return scene.marks().notes(cell);
        }
        return scene.position().candidates(cell) & (Digits.count(picturedDigits) == 1 ? picturedDigits : Digits.ALL);
    }

    private void standing(int cell, int digit) {
        Rectangle2D box = geometry.bounds(cell);
        double unit = geometry.cell();
        boolean given = scene.position().givens().contains(cell);
        Color colour = given ? palette.ink() : palette.accent();
        Shape disc = Marker.CIRCLE.around(box.getCenterX(), box.getCenterY(), .39 * unit);
        if (picture != null && picture.markedDigits().contains(cell)) {
            colour = palette.of(Role.CAUSE);
            badge(disc, colour, .03);
        } else if (picture != null && !picture.links().isEmpty()) {
            // Arrows are easier to follow over pale digits.
            colour = Palette.wash(colour, .5);
        } else if (digit == chosen) {
            pen.fill(disc, palette.highlight());
        }
        if (scene.clashes().contains(cell)) {
            colour = palette.error();
            pen.stroke(zigzag(box), colour, .03 * unit);
        }
        if (scene.wrong().contains(cell)) {
            colour = palette.error();
            slash(box.getCenterX(), box.getCenterY(), .3 * unit, colour, .035);
        }
        large(cell, digit, given, colour);
    }

    private void large(int cell, int digit, boolean bold, Color colour) {
        Rectangle2D box = geometry.bounds(cell);
        pen.write(Integer.toString(digit), box.getCenterX(), box.getCenterY(), DIGIT * geometry.cell(), bold, colour);
    }

    private Shape zigzag(Rectangle2D box) {
        Path2D path = new Path2D.Double();
        double unit = geometry.cell();
        path.moveTo(box.getX() + .23 * unit, box.getY() + .87 * unit);
        for (int i = 1; i <= 6; i++) {
            path.lineTo(box.getX() + (.23 + .09 * i) * unit, box.getY() + (i % 2 == 0 ? .87 : .81) * unit);
        }
        return path;
    }

    private void note(int cell, int digit) {
        Point2D at = geometry.note(cell, digit);
        int colour = picture == null ? scene.marks().noteColour(cell, digit) : 0;
        if (colour != 0) {
            Shape marker = Marker.ofCrayon(colour).around(at.getX(), at.getY(), geometry.noteRadius());
            pen.fill(marker, palette.tint(palette.crayon(colour), .5));
            pen.stroke(marker, palette.crayon(colour), .015 * geometry.cell());
        } else if (digit == chosen) {
            pen.fill(Marker.CIRCLE.around(at.getX(), at.getY(), geometry.noteRadius()), palette.highlight());
        }
        Color ink = colour != 0 || digit == chosen ? palette.ink() : palette.pencil();
        double strength = picture == null ? 1 : Digits.contains(picturedDigits, digit) ? .8 : .4;
        small(at, digit, digit == chosen, Palette.wash(ink, strength));
    }

    private void candidate(int cell, int digit, Role role) {
        Point2D at = geometry.note(cell, digit);
        Color colour = palette.of(role);
        Shape marker = marker(role).around(at.getX(), at.getY(), geometry.noteRadius());
        if (role == Role.PLACEMENT || role == Role.FIRST) {
            pen.fill(marker, colour);
            small(at, digit, true, palette.paper());
        } else if (role == Role.ELIMINATION) {
            pen.fill(marker, palette.tint(colour, .16));
            small(at, digit, true, colour);
            slash(at.getX(), at.getY(), .95 * geometry.noteRadius(), colour, .02);
        } else {
            badge(marker, colour, .017);
            small(at, digit, true, colour);
        }
    }

    private static Marker marker(Role role) {
        return switch (role) {
            case CAUSE, FIRST, ELIMINATION -> Marker.CIRCLE;
            case SECOND, PLACEMENT -> Marker.SQUARE;
            case EXCEPTION -> Marker.DIAMOND;
            case THIRD -> Marker.HEXAGON;
            case COVER -> Marker.SHIELD;
        };
    }

    private void badge(Shape shape, Color colour, double line) {
        pen.fill(shape, palette.tint(colour, .11));
        pen.stroke(shape, colour, Math.max(1, line * geometry.cell()));
    }

    private void slash(double x, double y, double reach, Color colour, double line) {
        pen.stroke(
                new Line2D.Double(x - reach, y + reach, x + reach, y - reach),
                colour,
                Math.max(1, line * geometry.cell()));
    }

    private void small(Point2D at, int digit, boolean bold, Color colour) {
        // On a small board notes take all the room that they can get.
        double size = Math.max(NOTE * geometry.cell(), Math.min(12, .32 * geometry.cell()));
        pen.write(Integer.toString(digit), at.getX(), at.getY(), size, bold, colour);
    }
}
