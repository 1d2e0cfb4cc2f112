package sudoku.swing.theme;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.RoundRectangle2D;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import sudoku.domain.step.Role;

/** A few words on a tinted card, with a sign that says what kind they are. */
public final class Callout extends JPanel {
    private final Color tint;
    private final Column content;

    private Callout(Look look, Symbol symbol, Color colour, String text) {
        super(new BorderLayout(UIScale.scale(8), 0));
        setOpaque(false);
        setBorder(Widgets.padding(8, 10, 8));
        tint = look.palette().tint(colour, .12);
        content = Column.of(4, Prose.of(look, text));
        JLabel sign = new JLabel(symbol.icon(18, colour));
        sign.setVerticalAlignment(SwingConstants.TOP);
        add(sign, BorderLayout.WEST);
        add(content);
    }

    public static Callout info(Look look, String text) {
        return new Callout(look, Symbol.INFO, look.palette().accent(), text);
    }

    public static Callout success(Look look, String text) {
        return new Callout(look, Symbol.CHECK, look.palette().success(), text);
    }

    public static Callout warning(Look look, String text) {
        return new Callout(look, Symbol.WARNING, look.palette().of(Role.EXCEPTION), text);
    }

    /** With this under the words. */
    public Callout with(Component more) {
        content.add(more);
        return this;
    }

    @Override
    public Dimension getPreferredSize() {
        doLayout();
        return getLayout().preferredLayoutSize(this);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        int arc = UIScale.scale(10);
        new Pen(g).fill(new RoundRectangle2D.Double(0, 0, getWidth(), getHeight(), arc, arc), tint);
        g.dispose();
    }
}
