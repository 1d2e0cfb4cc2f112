package sudoku.swing.library;

import java.awt.Desktop;
import java.awt.Toolkit;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.TransferHandler;
import org.jspecify.annotations.Nullable;
import sudoku.application.port.in.Exchange;
import sudoku.application.puzzle.Puzzle;
import sudoku.application.text.Message;
import sudoku.application.text.UserException;
import sudoku.swing.theme.Look;
import sudoku.swing.work.Background;
import sudoku.swing.work.Notice;
import sudoku.swing.work.Notices;

/** Moves puzzles between the window and files or the clipboard. */
public final class Transfers {
    /** The form that keeps the most of a game: its name, entries and notes. */
    private static final String FULLEST = "json";

    private static final Map<String, String> EXTENSIONS =
            Map.of("sdk", "sdk", "ss", "ss", "csv", "csv", "json", "json", "opensudoku", "opensudoku");

    private final Look look;
    private final Exchange exchange;
    private final FileDialogs dialogs;
    private final Background background;
    private final Notices notices;

    public Transfers(Look look, Exchange exchange, FileDialogs dialogs, Notices notices) {
        this.look = look;
        this.exchange = exchange;
        this.dialogs = dialogs;
        this.notices = notices;
        background = new Background(notices);
    }

    /** Asks for files, and hands over their puzzles if they hold any. */
    public void open(Consumer<List<Puzzle>> then) {
        List<Path> files = dialogs.open(look.text("file.open"));
        if (!files.isEmpty()) {
            read(() -> Reading.ofFiles(exchange, files), then);
        }
    }

    public void paste(Consumer<List<Puzzle>> then) {
        // The clipboard's owner may be slow to answer, so even asking is done in the background.
        read(() -> reader(clipboard().getContents(null)).get(), then);
    }

    /** Takes files and text that are dropped. */
    public TransferHandler dropHandler(Consumer<List<Puzzle>> then) {
        return new TransferHandler() {
            @Override
            public boolean canImport(TransferSupport drop) {
                if (drop.isDrop() && (drop.getSourceDropActions() & COPY) != 0) {
                    // A drop that counted as a move would let its source delete the original.
                    drop.setDropAction(COPY);
                }
                return drop.isDataFlavorSupported(DataFlavor.javaFileListFlavor)
                        || drop.isDataFlavorSupported(DataFlavor.stringFlavor);
            }

            @Override
            public boolean importData(TransferSupport drop) {
                read(reader(drop.getTransferable()), then);
                return true;
            }
        };
    }

    /** Takes the data now, as a drop's is gone a moment later, and reads it when asked. */
    private Supplier<Reading> reader(@Nullable Transferable data) {
        try {
            if (data != null
                    && data.isDataFlavorSupported(DataFlavor.javaFileListFlavor)
                    && data.getTransferData(DataFlavor.javaFileListFlavor) instanceof List<?> list
                    && !list.isEmpty()) {
                List<Path> files =
                        list.stream().map(file -> ((File) file).toPath()).toList();
                return () -> Reading.ofFiles(exchange, files);
            }
            String text = data == null ? "" : (String) data.getTransferData(DataFlavor.stringFlavor);
            return () -> Reading.ofText(exchange, text);
        } catch (UnsupportedFlavorException | IOException e) {
            return () -> new Reading(List.of(), List.of(Look.message("read.no-text")));
        }
    }

    private void read(Supplier<Reading> work, Consumer<List<Puzzle>> then) {
        notices.dismiss();
        background.await(Look.message("read.working"), work, reading -> {
            notices.postProblems(reading.problems());
            if (!reading.puzzles().isEmpty()) {
                then.accept(reading.puzzles());
            }
        });
    }

    public List<String> forms() {
        return exchange.writableForms();
    }

    /** A form's name for people. */
    public String words(String form) {
        return Look.has("form." + form) ? look.text("form." + form) : form;
    }

    public void copy(Puzzle puzzle, String form) {
        copy(exchange.text(List.of(puzzle), form));
    }

    public void copy(String text) {
        clipboard().setContents(new StringSelection(text), null);
        notices.post(Notice.done(Look.message("copied")));
    }

    /** Asks where and in which form, and writes the puzzles there. */
    public void export(String name, List<Puzzle> puzzles) {
        List<FileDialogs.Kind> kinds = forms().stream()
                .sorted(Comparator.comparing(form -> !form.equals(FULLEST)))
                .map(form -> new FileDialogs.Kind(form, words(form), EXTENSIONS.getOrDefault(form, "txt")))
                .toList();
        write(name, kinds, target -> {
            exchange.export(puzzles, target.kind().id(), target.file());
            return List.of();
        });
    }

    /** Asks where, and has the writer, which returns its warnings, write there in the background. */
    void write(String name, List<FileDialogs.Kind> kinds, Function<FileDialogs.Target, List<Message>> writer) {
        dialogs.save(look.text("file.save"), name, kinds)
                .ifPresent(target ->
                        background.await(Look.message("file.writing"), () -> writer.apply(target), warnings -> {
                            notices.postProblems(warnings);
                            notices.post(written(target.file()));
                        }));
    }

    private Notice written(Path file) {
        Notice notice = Notice.done(Look.message("file.written", file));
        boolean viewer = Desktop.isDesktopSupported() && Desktop.getDesktop().isSupported(Desktop.Action.OPEN);
        return viewer
                ? notice.offering(Look.message("file.view"), () -> background.run(() -> view(file), opened -> {}))
                : notice;
    }

    private static Path view(Path file) {
        try {
            Desktop.getDesktop().open(file.toFile());
            return file;
        } catch (IOException | IllegalArgumentException e) {
            throw new UserException(Look.message("file.no-viewer", file), e);
        }
    }

    private static Clipboard clipboard() {
        return Toolkit.getDefaultToolkit().getSystemClipboard();
    }
}
