package sudoku.swing.library;

import java.awt.BorderLayout;
import java.awt.event.KeyEvent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.ListSelectionModel;
import sudoku.application.game.Game;
import sudoku.application.port.in.Library;
import sudoku.application.puzzle.Puzzle;
import sudoku.application.text.Message;
import sudoku.swing.theme.Choice;
import sudoku.swing.theme.Column;
import sudoku.swing.theme.Lines;
import sudoku.swing.theme.Look;
import sudoku.swing.theme.Prose;
import sudoku.swing.theme.Row;
import sudoku.swing.theme.Symbol;
import sudoku.swing.theme.Widgets;
import sudoku.swing.work.Background;
import sudoku.swing.work.Notice;
import sudoku.swing.work.Notices;

/** The puzzle list: one shelf at a time, with each puzzle's level and progress. */
public final class LibraryPanel extends JPanel {
    private final Look look;
    private final Library library;
    private final Host host;
    private final Notices notices;
    private final Background background;
    private final Choice<Library.Shelf> shelves;
    private final Lines<Library.Entry> list;
    private final Prose empty;
    private final NameEditor editor;
    private final Map<JButton, BooleanSupplier> usable = new HashMap<>();
    private Runnable stopLoading = () -> {};
    private Runnable stopRating = () -> {};

    /** What the list asks of the window. */
    public interface Host {
        void play(Library.Entry entry);

        /** The puzzle on the board, if there is one. */
        Optional<Puzzle> puzzleOnBoard();

        void print(String title, List<Puzzle> puzzles);
    }

    public LibraryPanel(Look look, Library library, Transfers transfers, Notices notices, Host host) {
        super(new BorderLayout());
        setOpaque(false);
        this.look = look;
        this.library = library;
        this.host = host;
        this.notices = notices;
        background = new Background(notices);
        shelves = new Choice<>(look.text("library.shelf"), library.shelves(), shelf -> look.text(shelf.title()));
        shelves.onChoice(this::reload);
        list = new Lines<>(look, look.text("tab.puzzles"), this::words);
        list.setName("puzzles");
        list.setSelectionMode(ListSelectionModel.MULTIPLE_INTERVAL_SELECTION);
        list.onOpen(host::play);
        list.addListSelectionListener(event -> enableTools());
        Widgets.onKey(list, KeyEvent.VK_F2, this::rename);
        Widgets.onKey(list, KeyEvent.VK_DELETE, this::remove);
        empty = new Prose(look).quiet();
        editor = new NameEditor(look, list);
        add(Column.of(12, shelves, editor, empty).padded(14, 14, 8), BorderLayout.NORTH);
        add(Widgets.scrolling(list));
        add(Column.of(0, tools(transfers)).padded(8, 14, 10), BorderLayout.SOUTH);
        enableTools();
    }

    private Row tools(Transfers transfers) {
        JButton play =
                Widgets.button(look.text("library.play"), () -> list.chosen().ifPresent(host::play));
        usable.put(play, () -> list.chosen().isPresent());
        BooleanSupplier any = () -> !list.items().isEmpty();
        return Row.of(
                play,
                Widgets.group(
                        tool(Symbol.PLUS, "library.add", this::addFromBoard, () -> true),
                        tool(
                                Symbol.PENCIL,
                                "library.rename",
                                this::rename,
                                () -> ownChosen().size() == 1),
                        tool(
                                Symbol.BIN,
                                "library.delete",
                                this::remove,
                                () -> !ownChosen().isEmpty()),
                        tool(Symbol.UNDO, "library.undelete", this::undoRemove, () -> true),
                        tool(Symbol.IMPORT, "library.import", () -> transfers.open(this::keep), () -> true),
                        tool(Symbol.EXPORT, "library.export", () -> transfers.export(shelfTitle(), chosenOrAll()), any),
                        tool(Symbol.PRINTER, "library.print", () -> host.print(shelfTitle(), chosenOrAll()), any)));
    }

    private JButton tool(Symbol symbol, String key, Runnable action, BooleanSupplier when) {
        JButton button = Widgets.tool(symbol, look.text(key), action);
        usable.put(button, when);
        return button;
    }

    private void enableTools() {
        usable.forEach((button, when) -> button.setEnabled(when.getAsBoolean()));
    }

    private Lines.Words words(Library.Entry entry) {
        String progress =
                switch (entry.progress()) {
                    case NEW -> "";
                    case STARTED -> entry.percent() + "%";
                    case SOLVED -> "✓ " + Game.clock(entry.time());
                };
        String level = entry.level().map(look::name).orElse("");
        return new Lines.Words(
                "", entry.name(), level + (level.isEmpty() || progress.isEmpty() ? "" : " · ") + progress);
    }

    private String shelfTitle() {
        return look.text(shelves.value().title());
    }

    private List<Library.Entry> ownChosen() {
        return list.getSelectedValuesList().stream()
                .filter(entry -> entry.shelf().equals(Library.OWN))
                .toList();
    }

    private List<Puzzle> chosenOrAll() {
        return (list.isSelectionEmpty() ? list.items() : list.getSelectedValuesList())
                .stream().map(Library.Entry::puzzle).toList();
    }

    /** Where the keyboard should go. */
    public JComponent entrance() {
        return list;
    }

    /** Reads the shelf again, and rates the puzzles that have no level yet. */
    public void reload() {
        load(list.getSelectedValuesList());
    }

    private void load(List<Library.Entry> toSelect) {
        String shelf = shelves.value().id();
        Set<String> ids = toSelect.stream().map(Library.Entry::id).collect(Collectors.toSet());
        stopLoading.run();
        stopLoading = background.run(() -> library.entries(shelf), entries -> {
            list.setItems(entries);
            list.setSelectedIndices(IntStream.range(0, entries.size())
                    .filter(at -> ids.contains(entries.get(at).id()))
                    .toArray());
            list.ensureIndexIsVisible(list.getSelectedIndex());
            empty.setText(
                    entries.isEmpty()
                            ? look.text(shelf.equals(Library.OWN) ? "library.empty.own" : "library.empty")
                            : "");
            enableTools();
            notices.postProblems(library.takeNotices());
            if (shelf.equals(Library.OWN)
                    && entries.stream().anyMatch(entry -> entry.level().isEmpty())) {
                rate();
            }
        });
    }

    private void rate() {
        stopRating.run();
        stopRating = background.run(library::rateNew, changed -> {
            if (changed) {
                reload();
            }
        });
    }

    public void addFromBoard() {
        host.puzzleOnBoard()
                .ifPresentOrElse(
                        puzzle -> keep(List.of(puzzle)),
                        () -> notices.post(Notice.done(Look.message("library.nothing"))));
    }

    /** Adds these to the player's own puzzles. */
    public void keep(List<Puzzle> puzzles) {
        background.await(
                Look.message("file.writing"), () -> library.add(puzzles), added -> showOwn("library.added", added));
    }

    private void showOwn(String key, List<Library.Entry> entries) {
        shelves.setSelectedIndex(0);
        load(entries);
        notices.post(Notice.done(told(key, entries)));
    }

    private static Message told(String key, List<Library.Entry> entries) {
        return entries.size() == 1
                ? Look.message(key + ".one", Widgets.oneLine(entries.get(0).name()))
                : Look.message(key, entries.size());
    }

    private void rename() {
        if (ownChosen().size() == 1) {
            Library.Entry entry = ownChosen().get(0);
            editor.ask(entry.name(), name -> background.run(() -> library.rename(entry, name), renamed -> reload()));
        }
    }

    private void remove() {
        List<Library.Entry> doomed = ownChosen();
        if (!doomed.isEmpty()) {
            background.run(
                    () -> {
                        library.remove(doomed);
                        return told("library.deleted", doomed);
                    },
                    message -> {
                        reload();
                        notices.post(Notice.done(message).offering(Look.message("tool.undo"), this::undoRemove));
                    });
        }
    }

    private void undoRemove() {
        background.run(
                library::undoRemove,
                back -> showOwn(back.isEmpty() ? "library.none-deleted" : "library.restored", back));
    }

    @Override
    public void removeNotify() {
        stopLoading.run();
        stopRating.run();
        super.removeNotify();
    }
}
