package sudoku.swing.theme;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Insets;
import java.awt.Rectangle;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.Scrollable;
import javax.swing.SwingUtilities;

/** Stacks its children at its own width, which they may consult for their height, as wrapped text does. */
public final class Column extends JPanel implements Scrollable {
    private final int gap;

    private Column(int gap) {
        super(null);
        this.gap = UIScale.scale(gap);
        setOpaque(false);
    }

    public static Column of(int gap, Component... children) {
        Column column = new Column(gap);
        Stream.of(children).forEach(column::add);
        return column;
    }

    public Column padded(int top, int sides, int bottom) {
        setBorder(Widgets.padding(top, sides, bottom));
        return this;
    }

    @Override
    public void setBounds(int x, int y, int width, int height) {
        if (width != getWidth()) {
            // Whoever gave this height reckoned with the old width.
            SwingUtilities.invokeLater(this::revalidate);
        }
        super.setBounds(x, y, width, height);
    }

    @Override
    public void doLayout() {
        stack();
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(getWidth(), stack());
    }

    private int stack() {
        Insets insets = getInsets();
        int width = Math.max(0, getWidth() - insets.left - insets.right);
        int y = insets.top;
        for (Component child : getComponents()) {
            if (child.isVisible()) {
                child.setSize(width, child.getHeight());
                int height = child.getPreferredSize().height;
                child.setBounds(insets.left, y, width, height);
                y += height == 0 ? 0 : height + gap;
            }
        }
        return y == insets.top ? 0 : y - gap + insets.bottom;
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return getPreferredSize();
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return UIScale.scale(20);
    }

    @Override
    public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
        return visible.height * 9 / 10;
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return true;
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return false;
    }
}
