package sudoku.puzzles.format;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.application.puzzle.Puzzle;
import sudoku.application.puzzle.PuzzleSink;
import sudoku.application.puzzle.PuzzleWriter;
import sudoku.application.text.Language;
import sudoku.application.text.Message;
import sudoku.domain.generate.Generator;
import sudoku.domain.grid.Position;
import sudoku.domain.search.Solver;

/** All that one input gave, and the puzzles that the tests write out. */
final class Readings implements PuzzleSink {
    static final String A = Generator.minimal(1).line();
    static final String B = Generator.minimal(2).line();
    static final String SOLVED_A = solution(A);

    final List<Puzzle> puzzles = new ArrayList<>();
    final List<String> errors = new ArrayList<>();
    final List<String> warnings = new ArrayList<>();

    static Readings of(String text) {
        return of(text.getBytes(StandardCharsets.UTF_8));
    }

    static Readings of(byte[] bytes) {
        return of(new ByteArrayInputStream(bytes));
    }

    static Readings of(InputStream in) {
        Readings readings = new Readings();
        try {
            new TextFormats().read(in, readings);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return readings;
    }

    static String written(String form, List<Puzzle> puzzles) {
        StringBuilder text = new StringBuilder();
        PuzzleWriter writer = new TextFormats().writer(form, text);
        try {
            for (Puzzle puzzle : puzzles) {
                writer.write(puzzle);
            }
            writer.finish();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    static String solution(String line) {
        return Solver.create().solve(Position.parse(line)).get(0).line();
    }

    /** Nine lines, each made of its number from 1 and its nine cells. */
    static String rows(String line, BiFunction<Integer, String, String> row) {
        return IntStream.range(0, 9)
                .mapToObj(index -> row.apply(index + 1, line.substring(9 * index, 9 * index + 9)) + '\n')
                .collect(Collectors.joining());
    }

    static String rows(String line) {
        return rows(line, (number, row) -> row);
    }

    static String spread(String cells, String separator) {
        return String.join(separator, cells.split(""));
    }

    static String sheet(String line, String before, String separator, String after) {
        return rows(line, (number, row) -> before + spread(row, separator).replace(".", "") + after);
    }

    static String zeros(String line) {
        return line.replace('.', '0');
    }

    List<String> lines() {
        return puzzles.stream().map(puzzle -> puzzle.position().line()).toList();
    }

    List<String> names() {
        return puzzles.stream().map(Puzzle::name).toList();
    }

    @Override
    public void puzzle(Puzzle puzzle) {
        puzzles.add(puzzle);
    }

    @Override
    public void invalid(String excerpt, Message problem) {
        errors.add(worded(problem));
    }

    @Override
    public void warning(Message warning) {
        warnings.add(worded(warning));
    }

    private static String worded(Message message) {
        if (message.in(Language.JA).equals(message.in(Language.EN))) {
            throw new AssertionError("Not translated: " + message.in(Language.EN));
        }
        return message.in(Language.EN);
    }
}
