package sudoku.swing.theme;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.font.GlyphVector;
import java.awt.geom.Rectangle2D;

/** Smooth shapes and centred digits on a {@link Graphics2D}. */
public final class Pen {
    private static final Font REGULAR = new Font(Faces.latin(), Font.PLAIN, 12);
    private static final Font BOLD = REGULAR.deriveFont(Font.BOLD);

    private final Graphics2D g;

    public Pen(Graphics2D g) {
        this.g = g;
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    }

    public void fill(Shape shape, Color colour) {
        g.setColor(colour);
        g.fill(shape);
    }

    public void stroke(Shape shape, Color colour, double width) {
        g.setColor(colour);
        g.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(shape);
    }

    public void dash(Shape shape, Color colour, double width) {
        float[] pattern = {(float) (2.5 * width), (float) (2.5 * width)};
        g.setColor(colour);
        g.setStroke(new BasicStroke((float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, pattern, 0));
        g.draw(shape);
    }

    /** Writes a digit or short label centred on a point; all digits of one size share a baseline. */
    public void write(String text, double x, double y, double size, boolean bold, Color colour) {
        Font font = (bold ? BOLD : REGULAR).deriveFont((float) size);
        GlyphVector glyphs = font.createGlyphVector(g.getFontRenderContext(), text);
        Rectangle2D ink = glyphs.getVisualBounds();
        g.setColor(colour);
        g.drawGlyphVector(glyphs, (float) (x - ink.getCenterX()), (float) Math.rint(y + .36 * size));
    }
}
