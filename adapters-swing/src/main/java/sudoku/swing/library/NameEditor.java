package sudoku.swing.library;

import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JTextField;
import sudoku.swing.theme.Look;
import sudoku.swing.theme.Widgets;

/** Asks for a puzzle's new name above the list, so that the board stays in use. */
final class NameEditor extends JTextField {
    private Consumer<String> accept = name -> {};

    NameEditor(Look look, JComponent home) {
        setName("name-field");
        addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                setVisible(event.isTemporary() && isVisible());
            }
        });
        setVisible(false);
        Widgets.describe(this, look.text("library.name"));
        Widgets.onKey(this, KeyEvent.VK_ESCAPE, () -> leave(home));
        addActionListener(event -> {
            leave(home);
            accept.accept(getText());
        });
    }

    void ask(String name, Consumer<String> then) {
        accept = then;
        setText(name);
        selectAll();
        setVisible(true);
        requestFocusInWindow();
    }

    private void leave(JComponent home) {
        home.requestFocusInWindow();
        setVisible(false);
    }
}
