package sudoku.swing.window;

import java.awt.AWTEvent;
import java.awt.event.AWTEventListener;
import java.awt.event.FocusEvent;
import java.awt.event.HierarchyEvent;
import java.awt.event.HierarchyListener;
import javax.swing.JComponent;

/** Gives the keyboard back to the board when the control that had it goes away; Swing would pick the next in line. */
final class KeyboardHome implements HierarchyListener, AWTEventListener {
    private final JComponent board;

    KeyboardHome(JComponent board) {
        this.board = board;
    }

    @Override
    public void hierarchyChanged(HierarchyEvent event) {
        board.getToolkit().removeAWTEventListener(this);
        if (board.isDisplayable()) {
            board.getToolkit().addAWTEventListener(this, AWTEvent.FOCUS_EVENT_MASK);
        }
    }

    @Override
    public void eventDispatched(AWTEvent event) {
        // The program's own requests have no cause, and are left alone.
        if (event instanceof FocusEvent focus
                && focus.getID() == FocusEvent.FOCUS_LOST
                && focus.getCause() != FocusEvent.Cause.UNKNOWN
                && !focus.isTemporary()
                && !focus.getComponent().isShowing()) {
            board.requestFocusInWindow();
        }
    }
}
