package sudoku.swing;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import sudoku.application.port.in.Library;
import sudoku.application.text.UserException;
import sudoku.swing.library.Reading;
import sudoku.swing.theme.Look;
import sudoku.swing.window.Opening;
import sudoku.swing.window.Ports;

/** Reads INPUT: {@code -}, else a file, else a name in the library, else a puzzle's text. */
final class StartInput {
    /** One word with a letter in it, and too short to be a puzzle. */
    private static final Pattern MEANT_AS_NAME =
            Pattern.compile("(?=.*[\\p{L}&&[^xX]])[^\\n]{1,60}|[^\\n:?]*/[^\\n]*\\.\\p{Alpha}+");

    private StartInput() {}

    /** An INPUT that holds no puzzle is a {@link UserException}. */
    static Opening read(String input, InputStream standardInput, Ports ports) {
        if (!input.equals("-") && !new File(input).isFile()) {
            Optional<Library.Entry> listed = ports.library().toPlay(input);
            if (listed.isPresent() || input.equals("current")) {
                return new Opening(listed, Opening.LAST_GAME.read());
            }
        }
        Reading read = puzzles(input, standardInput, ports);
        if (read.puzzles().isEmpty()) {
            throw new UserException(read.problems().get(0));
        }
        return new Opening(Optional.empty(), read);
    }

    private static Reading puzzles(String input, InputStream standardInput, Ports ports) {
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
        Reading text = Reading.ofText(ports.exchange(), input);
        return text.puzzles().isEmpty() && MEANT_AS_NAME.matcher(input).matches()
                ? new Reading(List.of(), List.of(Look.message("start.unknown", input)))
                : text;
    }
}
