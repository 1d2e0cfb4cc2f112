package sudoku.cli.play;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import sudoku.cli.render.Ink;

/** A list to choose from, shown in place of the board. */
final class Menu {
    private static final int PAGE = 10;

    private final String title;
    private final Supplier<List<Item>> source;
    private List<Item> items;
    private int chosen;

    /** A line of a menu, and what choosing it does. */
    record Item(String label, Runnable action) {}

    /** The source is asked again after each choice, so that a switch shows its new state. */
    Menu(String title, Supplier<List<Item>> source) {
        this.title = title;
        this.source = source;
        items = source.get();
    }

    void press(Key key) {
        switch (key.name()) {
            case "up", "back-tab" -> chosen = Math.floorMod(chosen - 1, Math.max(1, items.size()));
            case "down", "tab" -> chosen = (chosen + 1) % Math.max(1, items.size());
            case "page-up" -> chosen -= PAGE;
            case "page-down" -> chosen += PAGE;
            case "home" -> chosen = 0;
            case "end" -> chosen = items.size();
            case "enter", " ", "right" -> choose(chosen);
            default -> choose(key.digit() - 1);
        }
        chosen = Math.max(0, Math.min(chosen, items.size() - 1));
    }

    private void choose(int index) {
        if (index >= 0 && index < items.size()) {
            chosen = index;
            items.get(index).action().run();
            items = source.get();
        }
    }

    List<String> lines(Words words, int width, int height) {
        int room = height - 3;
        String place = items.size() > room ? "  " + (chosen + 1) + '/' + items.size() : "";
        List<String> lines =
                new ArrayList<>(List.of("", "  " + Ink.BOLD.on(title, true) + Ink.FAINT.on(place, true), ""));
        int widest = items.stream()
                .mapToInt(item -> Styles.width(item.label()))
                .max()
                .orElse(0);
        int first = Math.max(0, Math.min(chosen - room / 2, items.size() - room));
        for (int at = first; at < Math.min(items.size(), first + room); at++) {
            String label = ' ' + Styles.fit(items.get(at).label(), Math.min(widest, width - 8)) + ' ';
            String number = Styles.KEY.on(at < 9 ? Integer.toString(at + 1) : " ", true);
            lines.add(
                    at == chosen ? "> " + number + ' ' + Styles.SELECTED.on(label, true) : "  " + number + ' ' + label);
        }
        if (items.isEmpty()) {
            lines.add("  " + words.text("menu.empty"));
        }
        return lines;
    }
}
