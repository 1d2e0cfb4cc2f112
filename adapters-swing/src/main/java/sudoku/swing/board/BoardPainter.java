package sudoku.swing.board;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Map;
import sudoku.application.wording.Illustration;
import sudoku.application.wording.Span;
import sudoku.domain.grid.CellSet;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.House;
import sudoku.domain.step.Role;
import sudoku.swing.theme.Marker;
import sudoku.swing.theme.Palette;
import sudoku.swing.theme.Pen;

/** Paints a scene from the paper up: washes, lines, outlines, arrows and digits. */
final class BoardPainter {
    private final Pen pen;
    private final Geometry geometry;
    private final Palette palette;
    private final Scene scene;

    BoardPainter(Graphics2D g, Geometry geometry, Palette palette, Scene scene) {
        this.pen = new Pen(g);
        this.geometry = geometry;
        this.palette = palette;
        this.scene = scene;
    }

    /**
     * Paints it all.
     *
     * @param focused whether keys go to the board; if not, the selection's outline is dashed
     * @param wave how far the finish's wave has run, from 0 to 1; at either end nothing of it shows
     */
    void paint(boolean focused, double wave) {
        Illustration picture = scene.overlay().picture();
        pen.fill(geometry.grid(), palette.paper());
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            washCell(cell);
            washWave(cell, wave);
        }
        lines();
        coordinates();
        if (picture != null) {
            houses(picture.houses());
        }
        outline(scene.overlay().area(), palette.of(Role.CAUSE), .1);
        selection(focused);
        for (Span span : scene.overlay().pointed()) {
            outline(
                    span.cells(),
                    span.role().map(palette::of).orElse(palette.ink()),
                    span.cells().size() > 1 ? .06 : .16);
        }
        if (picture != null) {
            new ArrowPainter(pen, geometry, palette, scene.position().filled()).paint(picture.links());
        }
        DigitPainter digits = new DigitPainter(pen, geometry, palette, scene);
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            digits.paint(cell);
        }
    }

    /** Empty paper with a play sign, in place of a paused game. */
    void paintCovered() {
        Rectangle2D grid = geometry.grid();
        double unit = geometry.cell();
        pen.fill(grid, palette.paper());
        frame();
        pen.fill(Marker.CIRCLE.around(grid.getCenterX(), grid.getCenterY(), unit), palette.accent());
        Path2D play = new Path2D.Double();
        play.moveTo(grid.getCenterX() - .3 * unit, grid.getCenterY() - .45 * unit);
        play.lineTo(grid.getCenterX() + .48 * unit, grid.getCenterY());
        play.lineTo(grid.getCenterX() - .3 * unit, grid.getCenterY() + .45 * unit);
        pen.fill(play, palette.paper());
    }

    private void washCell(int cell) {
        Rectangle2D box = geometry.bounds(cell);
        Selection selection = scene.selection();
        boolean quiet =
                scene.overlay().picture() != null || !scene.overlay().area().isEmpty();
        int colour = scene.marks().cellColour(cell);
        if (colour != 0) {
            pen.fill(box, Palette.wash(palette.crayon(colour), .3));
            double inset = .1 * geometry.cell();
            pen.fill(
                    Marker.ofCrayon(colour).around(box.getMaxX() - inset, box.getY() + inset, .55 * inset),
                    palette.pencil());
        } else if (!quiet && selection.cells().contains(cell)) {
            pen.fill(box, Palette.wash(palette.accent(), .16));
        } else if (!quiet && selection.cells().size() == 1 && Cells.see(cell, selection.cursor())) {
            pen.fill(box, Palette.wash(palette.accent(), .055));
        }
        if (scene.clashes().or(scene.wrong()).contains(cell)) {
            pen.fill(box, Palette.wash(palette.error(), .14));
        }
    }

    /** A ring of colour that spreads from the middle of the board. */
    private void washWave(int cell, double wave) {
        double distance = Math.hypot(Cells.row(cell) - 4, Cells.column(cell) - 4);
        double phase = (wave * 10 - distance) / 4;
        if (phase > 0 && phase < 1) {
            pen.fill(
                    geometry.bounds(cell),
                    Palette.wash(palette.crayon(1 + (int) Math.round(distance) % 5), .75 * Math.sin(Math.PI * phase)));
        }
    }

    private void lines() {
        for (int i = 1; i < 9; i++) {
            if (i % 3 != 0) {
                cross(i, geometry.line(.014), palette.thinLine());
            }
        }
        cross(3, thick(), palette.thickLine());
        cross(6, thick(), palette.thickLine());
        frame();
    }

    private void frame() {
        cross(0, thick(), palette.thickLine());
        cross(9, thick(), palette.thickLine());
    }

    private int thick() {
        return Math.max(2, geometry.line(.03));
    }

    /** The line after this many rows, and the one after as many columns. */
    private void cross(int after, int width, Color colour) {
        int x = geometry.left() - width / 2;
        int y = geometry.top() - width / 2;
        int along = after * geometry.cell();
        int length = 9 * geometry.cell() + width;
        pen.fill(new Rectangle2D.Double(x + along, y, width, length), colour);
        pen.fill(new Rectangle2D.Double(x, y + along, length, width), colour);
    }

    private void coordinates() {
        double unit = geometry.cell();
        double size = Math.min(.28 * unit, .1 * unit + 6 + Math.max(0, .12 * (unit - 70)));
        Selection selection = scene.selection();
        for (int i = 0; i < 9; i++) {
            boolean row = selection.cells().intersects(House.row(i).cells());
            boolean column = selection.cells().intersects(House.column(i).cells());
            double along = (i + .5) * unit;
            label("r" + (i + 1), geometry.left() - .235 * unit, geometry.top() + along, size, row);
            label("c" + (i + 1), geometry.left() + along, geometry.top() - .22 * unit, size, column);
        }
    }

    private void label(String text, double x, double y, double size, boolean selected) {
        pen.write(text, x, y, size, selected, selected ? palette.accent() : palette.pencil());
    }

    /** A house that uses a digit up is dashed; one that needs the digit is solid. */
    private void houses(Map<House, Role> houses) {
        houses.forEach((house, role) -> {
            Color colour = palette.of(role);
            Shape shape = rounded(geometry.bounds(house.cells(), role == Role.COVER ? .07 : .035));
            pen.fill(shape, Palette.wash(colour, .07));
            if (role == Role.COVER) {
                pen.dash(shape, colour, .028 * geometry.cell());
            } else {
                pen.stroke(shape, colour, .028 * geometry.cell());
            }
        });
    }

    private void outline(CellSet cells, Color colour, double strength) {
        Area area = area(cells);
        pen.fill(area, Palette.wash(colour, strength));
        pen.stroke(area, colour, .045 * geometry.cell());
    }

    private void selection(boolean focused) {
        Area area = area(scene.selection().cells());
        if (focused && scene.overlay().picture() == null) {
            pen.stroke(area, palette.accent(), .055 * geometry.cell());
        } else {
            pen.dash(area, palette.accent(), .035 * geometry.cell());
        }
    }

    private Area area(CellSet cells) {
        Area area = new Area();
        for (int cell : cells.toArray()) {
            area.add(new Area(geometry.bounds(cell)));
        }
        return area;
    }

    private Shape rounded(Rectangle2D box) {
        double arc = .22 * geometry.cell();
        return new RoundRectangle2D.Double(box.getX(), box.getY(), box.getWidth(), box.getHeight(), arc, arc);
    }
}
