package sudoku.swing.theme;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.DefaultListModel;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListSelectionModel;

/** A list whose lines have a bold start, a middle and a quiet end, all plain text. */
public final class Lines<T> extends JList<T> {
    private static final int MARGINS_AND_GAPS = 36;

    private List<T> items = List.of();

    /** The words of one line. */
    public record Words(String start, String middle, String end) {}

    public Lines(Look look, String name, Function<T, Words> words) {
        Palette palette = look.palette();
        setBackground(palette.paper());
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        setFixedCellHeight(UIScale.scale(30));
        setFixedCellWidth(1);
        // Copy, paste and drop belong to the window.
        setTransferHandler(null);
        getAccessibleContext().setAccessibleName(name);
        JLabel start = Widgets.heading("", 0);
        JLabel middle = Widgets.label("");
        JLabel end = Widgets.quiet(look, "");
        JPanel cell = Widgets.line(middle, end);
        cell.add(start, BorderLayout.WEST);
        cell.setOpaque(true);
        cell.setBorder(Widgets.padding(0, 14, 0));
        setCellRenderer((list, item, index, selected, focused) -> {
            Words line = words.apply(item);
            start.setText(line.start());
            start.setVisible(!line.start().isEmpty());
            middle.setText(Widgets.oneLine(line.middle()));
            end.setText(line.end());
            // Where the line is too short the middle gives way first, and then the end.
            int room = list.getWidth() - UIScale.scale(MARGINS_AND_GAPS) - start.getPreferredSize().width;
            end.setPreferredSize(null);
            Dimension wanted = end.getPreferredSize();
            end.setPreferredSize(new Dimension(Math.max(0, Math.min(wanted.width, room)), wanted.height));
            cell.setBackground(palette.tint(palette.accent(), (selected ? .13 : 0) + (focused ? .1 : 0)));
            cell.getAccessibleContext().setAccessibleName(String.join(" ", line.start(), line.middle(), line.end()));
            return cell;
        });
    }

    /** Letters are the window's commands, so they do not search the list. */
    @Override
    public int getNextMatch(String prefix, int start, javax.swing.text.Position.Bias bias) {
        return -1;
    }

    public List<T> items() {
        return items;
    }

    /** Shows these items; if they are on show already, the selection and the scrolling stay. */
    public void setItems(List<T> shown) {
        if (!shown.equals(items)) {
            items = shown;
            DefaultListModel<T> model = new DefaultListModel<>();
            model.addAll(shown);
            setModel(model);
        }
    }

    /** The index of the line at a point, or -1. */
    public int indexAt(Point point) {
        int index = locationToIndex(point);
        return index >= 0 && getCellBounds(index, index).contains(point) ? index : -1;
    }

    public void reveal(int index) {
        setSelectedIndex(index);
        ensureIndexIsVisible(index);
    }

    public Optional<T> chosen() {
        return Optional.ofNullable(getSelectedValue());
    }

    /** Acts on a line at Enter or a double click. */
    public void onOpen(Consumer<T> action) {
        act(2, action);
    }

    /** Like a menu: the selection follows the mouse, and Enter or one click acts on it. */
    public void onPick(Consumer<T> action) {
        act(1, action);
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        addMouseMotionListener(new MouseAdapter() {
            @Override
            public void mouseMoved(MouseEvent event) {
                setSelectedIndex(locationToIndex(event.getPoint()));
            }
        });
    }

    private void act(int clicks, Consumer<T> action) {
        Widgets.onKey(this, KeyEvent.VK_ENTER, () -> chosen().ifPresent(action));
        addMouseListener(new MouseAdapter() {
            @Override
            public void mouseReleased(MouseEvent event) {
                if (event.getClickCount() == clicks && indexAt(event.getPoint()) >= 0) {
                    chosen().ifPresent(action);
                }
            }
        });
    }
}
