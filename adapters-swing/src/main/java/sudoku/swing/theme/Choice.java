package sudoku.swing.theme;

import java.awt.event.ItemEvent;
import java.util.List;
import java.util.function.Function;
import javax.swing.JComboBox;

/** A drop-down list of values, each shown by its words. */
public final class Choice<T> extends JComboBox<Choice.Item<T>> {
    /** The list shows, reads out and searches an item by its {@code toString}. */
    record Item<T>(T value, String words) {
        @Override
        public String toString() {
            return words;
        }
    }

    public Choice(String name, List<T> values, Function<T, String> words) {
        values.forEach(value -> addItem(new Item<>(value, words.apply(value))));
        setMaximumRowCount(16);
        getAccessibleContext().setAccessibleName(name);
    }

    public T value() {
        return getItemAt(getSelectedIndex()).value();
    }

    /** Chooses this value, if it is one of the list's. */
    public void choose(T value) {
        for (int index = 0; index < getItemCount(); index++) {
            if (value.equals(getItemAt(index).value())) {
                setSelectedIndex(index);
            }
        }
    }

    public void onChoice(Runnable action) {
        addItemListener(event -> {
            if (event.getStateChange() == ItemEvent.SELECTED) {
                action.run();
            }
        });
    }
}
