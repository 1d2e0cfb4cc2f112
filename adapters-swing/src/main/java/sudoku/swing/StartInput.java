package sudoku.swing;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import sudoku.application.port.in.Library;
import sudoku.application.puzzle.Puzzle;
import sudoku.swing.library.Reading;
import sudoku.swing.theme.Look;
import sudoku.swing.window.Ports;

/** Reads INPUT: {@code -}, else a file, else a name in the library, else a puzzle's text. */
final class StartInput {
    /** One word with a letter in it, and too short to be a puzzle. */
    private static final Pattern MEANT_AS_NAME =
            Pattern.compile("(?=.*[\\p{L}&&[^xX]])[^\\n]{1,60}|[^\\n:?]*/[^\\n]*\\.\\p{Alpha}+");

    private StartInput() {}

    static Reading read(String input, InputStream standardInput, Ports ports) {
        if (input.equals("-")) {
            return Reading.of(sink -> {
                try {
                    ports.exchange().read(standardInput, sink);
                } catch (IOException e) {
                    sink.invalid(input, Look.message("start.read", String.valueOf(e.getMessage())));
                }
            });
        }
        if (new File(input).exists()) {
            return Reading.ofFiles(ports.exchange(), List.of(Path.of(input)));
        }
        List<Puzzle> named = named(input, ports.library());
        if (!named.isEmpty()) {
            return new Reading(named, List.of());
        }
        Reading text = Reading.ofText(ports.exchange(), input);
        return text.puzzles().isEmpty() && MEANT_AS_NAME.matcher(input).matches()
                ? new Reading(List.of(), List.of(Look.message("start.unknown", input)))
                : text;
    }

    private static List<Puzzle> named(String name, Library library) {
        boolean shelf = library.shelves().stream().anyMatch(known -> known.id().equals(name));
        return (shelf ? library.entries(name).stream() : library.find(name).stream())
                .map(Library.Entry::puzzle)
                .toList();
    }
}
