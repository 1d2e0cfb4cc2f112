package sudoku.swing.window;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.KeyboardFocusManager;
import java.awt.event.ActionListener;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JRadioButtonMenuItem;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import sudoku.swing.theme.Look;

/** Builds one menu. Whether an item can be used is asked when it is shown or its key is pressed, so it is never stale. */
final class MenuBuilder {
    private final Look look;
    private final JComponent screen;
    private final JMenu menu;
    private final List<Runnable> updates = new ArrayList<>();
    private BooleanSupplier usable = () -> true;

    MenuBuilder(Look look, JComponent screen, String key) {
        this.look = look;
        this.screen = screen;
        menu = new JMenu(look.text(key));
        if (Look.has(key + ".key")) {
            menu.setMnemonic(look.text(key + ".key").charAt(0));
        }
        menu.addChangeListener(event -> updates.forEach(Runnable::run));
    }

    /** The items that follow can be used only while this holds. */
    MenuBuilder when(BooleanSupplier condition) {
        usable = condition;
        return this;
    }

    /** Keys are written as for {@link KeyStroke}, with {@code cmd} for Ctrl or Cmd; the first is shown. */
    MenuBuilder item(String id, Runnable action, String... keys) {
        return add(new JMenuItem(look.text("command." + id)), action, keys);
    }

    MenuBuilder worded(String words, Runnable action) {
        return add(new JMenuItem(words), action);
    }

    MenuBuilder toggle(String id, BooleanSupplier isOn, Consumer<Boolean> set, String... keys) {
        JMenuItem item = new JCheckBoxMenuItem(look.text("command." + id));
        updates.add(() -> item.setSelected(isOn.getAsBoolean()));
        return add(item, () -> set.accept(!isOn.getAsBoolean()), keys);
    }

    MenuBuilder option(String words, BooleanSupplier chosen, Runnable action) {
        JMenuItem item = new JRadioButtonMenuItem(words);
        updates.add(() -> item.setSelected(chosen.getAsBoolean()));
        return add(item, action);
    }

    MenuBuilder submenu(MenuBuilder inner) {
        menu.add(inner.menu);
        return this;
    }

    MenuBuilder line() {
        menu.addSeparator();
        return this;
    }

    JMenu menu() {
        return menu;
    }

    /** Whether the key is a letter meant for a text field, which lets the window see the press too. */
    private static boolean isTyping(KeyStroke stroke) {
        boolean plain = (stroke.getModifiers() & (InputEvent.CTRL_DOWN_MASK | InputEvent.META_DOWN_MASK)) == 0;
        boolean leaves = stroke.getKeyCode() == KeyEvent.VK_ESCAPE || stroke.getKeyCode() >= KeyEvent.VK_F1;
        return plain
                && !leaves
                && KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner() instanceof JTextField;
    }

    private MenuBuilder add(JMenuItem item, Runnable action, String... keys) {
        BooleanSupplier condition = usable;
        ActionListener guarded = event -> {
            if (condition.getAsBoolean()) {
                action.run();
            }
        };
        item.addActionListener(guarded);
        updates.add(() -> item.setEnabled(condition.getAsBoolean()));
        for (String key : keys) {
            // Bound on the screen, a key acts at once; a menu item would first pause to look pressed.
            KeyStroke stroke = KeyStroke.getKeyStroke(key.replace("cmd", SystemInfo.isMacOS ? "meta" : "ctrl"));
            screen.registerKeyboardAction(
                    event -> {
                        if (!isTyping(stroke)) {
                            guarded.actionPerformed(event);
                        }
                    },
                    stroke,
                    JComponent.WHEN_IN_FOCUSED_WINDOW);
            item.setAccelerator(Objects.requireNonNullElse(item.getAccelerator(), stroke));
        }
        menu.add(item);
        return this;
    }
}
