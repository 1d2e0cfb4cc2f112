package sudoku.puzzles.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import sudoku.application.puzzle.PlainLine;
import sudoku.application.puzzle.Puzzle;
import sudoku.application.puzzle.PuzzleSink;
import sudoku.application.text.Bundle;
import sudoku.domain.grid.Position;

/** Cuts a stream into lines. Plain lines go to the sink as bytes. */
final class LineStream {
    private final InputStream in;
    private final PuzzleSink sink;
    private byte[] buffer = new byte[1 << 16];
    private int at;
    private int end;
    private long number;

    LineStream(InputStream in, PuzzleSink sink) {
        this.in = in;
        this.sink = sink;
    }

    void read() throws IOException {
        while (true) {
            while (at + 81 < end && buffer[at + 81] == '\n' && PlainLine.matches(buffer, at)) {
                sink.plainLine(buffer, at);
                at += 82;
                number++;
            }
            int stop = at;
            while (stop < end && buffer[stop] != '\n') {
                stop++;
            }
            if (stop < end) {
                line(stop);
            } else if (!fill()) {
                line(end);
                return;
            }
        }
    }

    private boolean fill() throws IOException {
        System.arraycopy(buffer, at, buffer, 0, end - at);
        end -= at;
        at = 0;
        if (end == buffer.length) {
            buffer = Arrays.copyOf(buffer, 2 * end);
        }
        int count = in.read(buffer, end, buffer.length - end);
        end += Math.max(count, 0);
        return count >= 0;
    }

    private void line(int stop) {
        number++;
        if (stop - at == 81 && PlainLine.matches(buffer, at)) {
            sink.plainLine(buffer, at);
        } else {
            other(new String(buffer, at, stop - at, StandardCharsets.UTF_8).strip());
        }
        at = stop + 1;
    }

    private void other(String text) {
        if (text.isEmpty() || text.startsWith("#")) {
            return;
        }
        Position position;
        try {
            position = text.startsWith(":") ? Hodoku.read(text) : Position.parse(text.split("\\s", 2)[0]);
        } catch (IllegalArgumentException e) {
            refuse(text);
            return;
        }
        if (position.clashes().isEmpty()) {
            sink.puzzle(Puzzle.of(position));
        } else {
            refuse(text);
        }
    }

    private void refuse(String text) {
        sink.invalid(text, Bundle.of(LineStream.class, "format").message("not-a-puzzle", number));
    }
}
