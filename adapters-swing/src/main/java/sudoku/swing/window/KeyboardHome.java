package sudoku.swing.window;

import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.event.AWTEventListener;
import java.awt.event.FocusEvent;
import java.awt.event.HierarchyEvent;
import java.awt.event.HierarchyListener;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** Gives the keyboard back to the board when the control that had it goes away; Swing would pick the next in line. */
final class KeyboardHome implements HierarchyListener, AWTEventListener {
    private final JComponent board;
    private @Nullable Component promised;

    KeyboardHome(JComponent board) {
        this.board = board;
    }

    /** Hands the keyboard to a control, even if the one that has it is about to go away. */
    void giveTo(Component control) {
        promised = control.isFocusOwner() ? null : control;
        control.requestFocusInWindow();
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
        if (event.getID() == FocusEvent.FOCUS_GAINED && event.getSource().equals(promised)) {
            promised = null;
        }
        // The program's own requests have no cause, and are left alone.
        if (event instanceof FocusEvent focus
                && focus.getID() == FocusEvent.FOCUS_LOST
                && focus.getCause() != FocusEvent.Cause.UNKNOWN
                && !focus.isTemporary()
                && !focus.getComponent().isShowing()) {
            (promised != null && promised.isShowing() ? promised : board).requestFocusInWindow();
        }
    }
}
