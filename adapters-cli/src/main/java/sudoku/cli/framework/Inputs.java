package sudoku.cli.framework;

import dagger.Lazy;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.inject.Inject;
import sudoku.application.port.in.Exchange;
import sudoku.application.puzzle.Puzzle;
import sudoku.application.puzzle.PuzzleSink;
import sudoku.application.text.Message;
import sudoku.application.text.UserException;

/** Turns each INPUT into puzzles. It is {@code -}, else a file, else a puzzle's text, else a name. */
public final class Inputs {
    private static final String CELL_MARKS = ".0123456789_*-xX・□○〇×ー．";
    private static final int FEWEST_CELL_MARKS = 30;

    private final Console console;
    private final Lazy<Exchange> exchange;
    private final Lazy<Set<NamedPuzzles>> named;

    @Inject
    Inputs(Console console, Lazy<Exchange> exchange, Lazy<Set<NamedPuzzles>> named) {
        this.console = console;
        this.exchange = exchange;
        this.named = named;
    }

    /** Whether a word is meant as a puzzle, rather than as a name, a path or an option. */
    static boolean looksLikePuzzle(String word) {
        int marks = 0;
        for (int at = 0; at < word.length(); at++) {
            char mark = word.charAt(at);
            marks += Character.isDigit(mark) || CELL_MARKS.indexOf(mark) >= 0 ? 1 : 0;
        }
        return (marks >= FEWEST_CELL_MARKS && 3 * marks > word.length())
                || word.contains("://")
                || word.contains("\n")
                || word.contains("?bd=")
                || word.contains("?s=")
                || marks >= 81;
    }

    long knownBytes(String input) {
        try {
            return input.equals("-") ? console.in().available() : new File(input).length();
        } catch (IOException reportedOnReading) {
            return 0;
        }
    }

    void read(String input, PuzzleSink sink) {
        read(input, console.in(), sink);
    }

    void read(String input, InputStream standardInput, PuzzleSink sink) {
        File file = new File(input);
        try {
            if (input.equals("-")) {
                exchange.get().read(standardInput, sink);
            } else if (file.exists() && !file.isDirectory()) {
                try (InputStream in = new FileInputStream(file)) {
                    exchange.get().read(in, new Placed(input, sink));
                }
            } else if (looksLikePuzzle(input)) {
                exchange.get().read(input, sink);
            } else {
                readName(input, sink);
            }
        } catch (IOException e) {
            sink.invalid(input, Texts.message("error.read", input, String.valueOf(e.getMessage())));
        }
    }

    private void readName(String name, PuzzleSink sink) {
        List<String> known = new ArrayList<>();
        for (NamedPuzzles source : named.get()) {
            List<Puzzle> found;
            try {
                found = source.find(name);
            } catch (UserException e) {
                sink.invalid(name, e.reason());
                return;
            } finally {
                source.takeNotices().forEach(sink::warning);
            }
            if (!found.isEmpty()) {
                found.forEach(sink::puzzle);
                return;
            }
            known.addAll(source.names());
        }
        if (new File(name).isDirectory()) {
            sink.invalid(name, Texts.message("error.folder", name));
        } else if (!name.isBlank() && name.chars().allMatch(mark -> mark == ' ' || CELL_MARKS.indexOf(mark) >= 0)) {
            exchange.get().read(name, sink);
        } else {
            sink.invalid(name, Texts.message("error.input", name, Suggestions.didYouMean(name, known)));
        }
    }

    /** Names the file in every message. */
    private record Placed(String file, PuzzleSink sink) implements PuzzleSink {
        @Override
        public void puzzle(Puzzle puzzle) {
            sink.puzzle(puzzle);
        }

        @Override
        public void plainLine(byte[] text, int start) {
            sink.plainLine(text, start);
        }

        @Override
        public void invalid(String excerpt, Message problem) {
            sink.invalid(excerpt, Texts.message("in.file", file, problem));
        }

        @Override
        public void warning(Message warning) {
            sink.warning(Texts.message("in.file", file, warning));
        }
    }
}
