package sudoku.swing.theme;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.util.stream.Stream;
import javax.swing.JPanel;

/** Sets its children side by side, and goes on in a new line where a {@link Column} is too narrow for them. */
public final class Row extends JPanel {
    private Row() {
        super(null);
        setOpaque(false);
    }

    public static Row of(Component... children) {
        Row row = new Row();
        Stream.of(children).forEach(row::add);
        return row;
    }

    @Override
    public void doLayout() {
        flow();
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(getWidth(), flow());
    }

    private int flow() {
        int gap = UIScale.scale(6);
        int x = 0;
        int top = 0;
        int bottom = 0;
        for (Component child : getComponents()) {
            if (child.isVisible()) {
                Dimension size = child.getPreferredSize();
                if (x > 0 && x + size.width > getWidth()) {
                    x = 0;
                    top = bottom + gap;
                }
                child.setBounds(x, top, Math.min(size.width, getWidth()), size.height);
                x += size.width + gap;
                bottom = Math.max(bottom, top + size.height);
            }
        }
        return bottom;
    }
}
