package sudoku.swing.board;

import static java.awt.event.InputEvent.ALT_DOWN_MASK;
import static java.awt.event.InputEvent.CTRL_DOWN_MASK;
import static java.awt.event.InputEvent.META_DOWN_MASK;
import static java.awt.event.InputEvent.SHIFT_DOWN_MASK;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.swing.JPanel;
import org.junit.jupiter.api.Test;

class BoardKeysTest {
    private final JPanel source = new JPanel();
    private final List<String> asked = new ArrayList<>();
    private final BoardKeys keys = new BoardKeys((BoardInput) Proxy.newProxyInstance(
            getClass().getClassLoader(), new Class<?>[] {BoardInput.class}, (proxy, method, arguments) -> {
                asked.add(method.getName() + (arguments == null ? "" : Arrays.toString(arguments)));
                return null;
            }));

    /** The three events of one stroke; tells whether the board kept the key from the menus. */
    private boolean strike(int code, char typed, int modifiers) {
        KeyEvent press = new KeyEvent(source, KeyEvent.KEY_PRESSED, 0, modifiers, code, typed);
        keys.keyPressed(press);
        if (typed != KeyEvent.CHAR_UNDEFINED) {
            keys.keyTyped(new KeyEvent(source, KeyEvent.KEY_TYPED, 0, modifiers, KeyEvent.VK_UNDEFINED, typed));
        }
        keys.keyReleased(new KeyEvent(source, KeyEvent.KEY_RELEASED, 0, modifiers, code, typed));
        return press.isConsumed();
    }

    @Test
    void theTopRowAndTheNumpadEnterADigitOnce() {
        strike(KeyEvent.VK_5, '5', 0);
        strike(KeyEvent.VK_NUMPAD7, '7', 0);
        assertThat(asked).containsExactly("digit[5]", "digit[7]");
    }

    @Test
    void azertyEntersDigitsWithAndWithoutShift() {
        strike(KeyEvent.VK_AMPERSAND, '&', 0);
        strike(KeyEvent.VK_UNDEFINED, 'é', 0);
        strike(KeyEvent.VK_6, '-', 0);
        strike(KeyEvent.VK_8, '8', SHIFT_DOWN_MASK);
        strike(KeyEvent.VK_QUOTEDBL, '3', SHIFT_DOWN_MASK);
        assertThat(asked).containsExactly("digit[1]", "digit[2]", "digit[6]", "digit[8]", "digit[3]");
    }

    @Test
    void anInputMethodEntersFullWidthDigitsWithoutAnyKey() {
        for (char typed : "４０９".toCharArray()) {
            keys.keyTyped(new KeyEvent(source, KeyEvent.KEY_TYPED, 0, 0, KeyEvent.VK_UNDEFINED, typed));
        }
        assertThat(asked).containsExactly("digit[4]", "blank", "digit[9]");
    }

    @Test
    void modifiersMakeANoteOrAHighlight() {
        strike(KeyEvent.VK_1, '1', CTRL_DOWN_MASK);
        strike(KeyEvent.VK_NUMPAD2, '2', META_DOWN_MASK);
        strike(KeyEvent.VK_3, '#', SHIFT_DOWN_MASK);
        strike(KeyEvent.VK_4, '4', ALT_DOWN_MASK);
        assertThat(asked).containsExactly("otherDigit[1]", "otherDigit[2]", "otherDigit[3]", "choose[4]");
    }

    @Test
    void threeKeysErase() {
        strike(KeyEvent.VK_DELETE, '\u007f', 0);
        strike(KeyEvent.VK_BACK_SPACE, '\b', 0);
        strike(KeyEvent.VK_0, '0', 0);
        assertThat(asked).containsExactly("erase", "backspace", "blank");
    }

    @Test
    void arrowsMoveAndLettersColour() {
        strike(KeyEvent.VK_LEFT, KeyEvent.CHAR_UNDEFINED, 0);
        strike(KeyEvent.VK_DOWN, KeyEvent.CHAR_UNDEFINED, SHIFT_DOWN_MASK);
        strike(KeyEvent.VK_B, 'b', 0);
        strike(KeyEvent.VK_X, 'X', SHIFT_DOWN_MASK);
        assertThat(asked)
                .containsExactly("move[0, -1, false]", "move[1, 0, true]", "colourCells[2]", "colourNote[0, 0]");
    }

    @Test
    void otherKeysAreLeftToTheMenus() {
        assertThat(strike(KeyEvent.VK_C, '\u0003', CTRL_DOWN_MASK)).isFalse();
        assertThat(strike(KeyEvent.VK_H, 'h', 0)).isFalse();
        assertThat(strike(KeyEvent.VK_MINUS, '-', 0)).isFalse();
        assertThat(asked).isEmpty();
    }
}
