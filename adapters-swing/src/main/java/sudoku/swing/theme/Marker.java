package sudoku.swing.theme;

import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;

/** The outline that goes with a colour, so that colour is never the only signal. */
public enum Marker {
    CIRCLE,
    SQUARE,
    DIAMOND,
    HEXAGON,
    HOUSE,
    SHIELD;

    /** The outline of one of the player's own colours, counted from 1. */
    public static Marker ofCrayon(int colour) {
        return values()[(colour - 1) % values().length];
    }

    public Shape around(double x, double y, double r) {
        return switch (this) {
            case CIRCLE -> new Ellipse2D.Double(x - r, y - r, 2 * r, 2 * r);
            case SQUARE -> new RoundRectangle2D.Double(x - .9 * r, y - .9 * r, 1.8 * r, 1.8 * r, r / 3, r / 3);
            case DIAMOND -> polygon(x, y, r, 0, -1.2, 1.15, 0, 0, 1.2, -1.15, 0);
            case HEXAGON -> polygon(x, y, r, -.55, -.95, .55, -.95, 1.1, 0, .55, .95, -.55, .95, -1.1, 0);
            case HOUSE -> polygon(x, y, r, 0, -1.2, .95, -.35, .95, .9, -.95, .9, -.95, -.35);
            case SHIELD -> polygon(x, y, r, 0, 1.2, .95, .35, .95, -.9, -.95, -.9, -.95, .35);
        };
    }

    private static Shape polygon(double x, double y, double r, double... corners) {
        Path2D path = new Path2D.Double();
        path.moveTo(x + r * corners[0], y + r * corners[1]);
        for (int i = 2; i < corners.length; i += 2) {
            path.lineTo(x + r * corners[i], y + r * corners[i + 1]);
        }
        path.closePath();
        return path;
    }
}
