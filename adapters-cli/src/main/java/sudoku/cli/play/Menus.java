package sudoku.cli.play;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import sudoku.application.game.Game;
import sudoku.application.game.Move;
import sudoku.application.game.Result;
import sudoku.application.port.in.Library;
import sudoku.application.port.in.PlaySession;
import sudoku.application.port.in.Settings;
import sudoku.cli.play.Menu.Item;
import sudoku.cli.render.Names;
import sudoku.domain.logic.Technique;
import sudoku.domain.rating.Level;

/** The game's menus, and which of them are open. */
final class Menus {
    private static final int NAME_WIDTH = 34;
    private static final int LEVEL_WIDTH = 12;

    private final PlaySession session;
    private final Services services;
    private final Words words;
    private final Consumer<String> tell;
    private final Deque<Menu> open = new ArrayDeque<>();

    Menus(PlaySession session, Services services, Words words, Consumer<String> tell) {
        this.session = session;
        this.services = services;
        this.words = words;
        this.tell = tell;
    }

    Optional<Menu> shown() {
        return Optional.ofNullable(open.peek());
    }

    void back() {
        open.poll();
    }

    void openNewGame() {
        push(words.text("menu.new"), () -> {
            List<Item> items = new ArrayList<>();
            for (Level level : Level.values()) {
                items.add(closing(words.wording().name(level), () -> session.newGame(level)));
            }
            items.add(new Item(
                    words.text("new.technique") + '…', () -> openTechniques("new.technique", session::newGame)));
            items.add(new Item(
                    words.text("new.practice") + '…', () -> openTechniques("new.practice", session::practise)));
            items.add(new Item(words.text("menu.library") + '…', this::openLibrary));
            items.add(closing(words.text("new.type"), session::clearBoard));
            return items;
        });
    }

    private void openTechniques(String title, Consumer<Technique> begin) {
        push(
                words.text(title),
                () -> services.generating().practicable().stream()
                        .map(technique -> closing(words.wording().name(technique), () -> begin.accept(technique)))
                        .toList());
    }

    void openLibrary() {
        push(
                words.text("menu.library"),
                () -> services.library().shelves().stream()
                        .map(shelf -> new Item(words.of(shelf.title()), () -> openShelf(shelf)))
                        .toList());
    }

    private void openShelf(Library.Shelf shelf) {
        push(
                words.of(shelf.title()),
                () -> services.library().entries(shelf.id()).stream()
                        .map(entry -> closing(label(entry), () -> session.open(entry)))
                        .toList());
    }

    private String label(Library.Entry entry) {
        String progress = "progress." + entry.progress().name().toLowerCase(Locale.ROOT);
        return Styles.fit(Names.plain(entry.name()), NAME_WIDTH)
                + "  "
                + Styles.fit(entry.level().map(words.wording()::name).orElse(""), LEVEL_WIDTH)
                + words.text(progress, entry.percent(), Game.clock(entry.time()));
    }

    void openMore() {
        push(words.text("menu.more"), () -> {
            List<Item> items = new ArrayList<>(List.of(
                    closing(words.text("more.restart"), session::restart),
                    closing(words.text("more.clear-notes"), () -> session.apply(Move.clearNotes())),
                    closing(words.text("more.edit"), session::editGivens),
                    closing(words.text("more.keep"), this::keep)));
            Stream.of(Settings.Option.values()).map(this::toggle).forEach(items::add);
            items.add(new Item(words.text("more.best") + '…', this::openBestTimes));
            return items;
        });
    }

    private void openBestTimes() {
        push(words.text("more.best"), () -> {
            List<Item> items = new ArrayList<>();
            for (Level level : Level.values()) {
                for (Result result : services.library().bestTimes(level)) {
                    items.add(
                            closing(Styles.fit(words.wording().name(level), LEVEL_WIDTH) + words.of(result), () -> {}));
                }
            }
            return items;
        });
    }

    private void keep() {
        tell.accept(session.puzzle()
                .map(puzzle -> services.library().add(List.of(puzzle)).get(0))
                .map(added -> words.text("kept", Names.plain(added.name())))
                .orElseGet(() -> words.text("nothing-to-keep")));
    }

    private Item toggle(Settings.Option option) {
        boolean on = services.settings().isOn(option);
        return new Item((on ? "[x] " : "[ ] ") + words.text("switch." + option.id()), () -> session.set(option, !on));
    }

    void openCorrections() {
        push(
                words.text("menu.corrections"),
                () -> session.coach().corrections().stream()
                        .map(correction ->
                                closing(words.of(correction.description()), () -> session.correct(correction)))
                        .toList());
    }

    private void push(String title, Supplier<List<Item>> items) {
        open.push(new Menu(title, items));
    }

    private Item closing(String label, Runnable action) {
        return new Item(label, () -> {
            open.clear();
            action.run();
        });
    }
}
