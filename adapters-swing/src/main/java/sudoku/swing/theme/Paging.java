package sudoku.swing.theme;

import java.awt.event.KeyEvent;
import javax.swing.JComponent;
import javax.swing.JScrollBar;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;

/** Lets the keyboard scroll a text that cannot take the keyboard itself. */
public final class Paging {
    private Paging() {}

    /** Page Up and Page Down scroll the pane for as long as its owner is on show. */
    public static void bind(JComponent owner, JScrollPane pane) {
        bind(owner, pane.getVerticalScrollBar(), KeyEvent.VK_PAGE_UP, -1);
        bind(owner, pane.getVerticalScrollBar(), KeyEvent.VK_PAGE_DOWN, 1);
    }

    private static void bind(JComponent owner, JScrollBar bar, int key, int direction) {
        owner.registerKeyboardAction(
                event -> bar.setValue(bar.getValue() + direction * bar.getBlockIncrement(direction)),
                KeyStroke.getKeyStroke(key, 0),
                JComponent.WHEN_IN_FOCUSED_WINDOW);
    }
}
