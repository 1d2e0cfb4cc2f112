package sudoku.puzzles.format;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import sudoku.application.puzzle.PlainLine;
import sudoku.application.puzzle.PuzzleSink;
import sudoku.domain.grid.Cells;

/** Cuts bytes into lines, at LF, CRLF or CR. Plain lines can be skimmed off without being decoded. */
final class LineStream {
    private final byte[] lastPlain = new byte[Cells.COUNT];
    private InputStream in;
    private @Nullable Decoder decoder;
    private byte[] buffer = new byte[1 << 16];
    private int at;
    private int end;
    private long number;
    private boolean exhausted;
    private boolean afterReturn;
    private boolean cut;

    LineStream(InputStream in) {
        this.in = in;
    }

    /** The number of the last line taken, from 1. */
    long number() {
        return number;
    }

    /** Whether the last text was only a piece of a line over the limit; more of that line follows. */
    boolean isCut() {
        return cut;
    }

    byte[] lastPlain() {
        return lastPlain;
    }

    /** Passes on the plain lines that come next, and tells whether there were any. */
    boolean skim(PuzzleSink sink) throws IOException {
        long before = number;
        while (!cut) {
            skimBuffer(sink);
            // Waiting for more input is right only while the next line is incomplete.
            if (end - at > Cells.COUNT || lineEnd(at) < end) {
                break;
            }
            if (!fill()) {
                if (end - at == Cells.COUNT && PlainLine.matches(buffer, at)) {
                    sink.plainLine(buffer, at);
                    System.arraycopy(buffer, at, lastPlain, 0, Cells.COUNT);
                    at = end;
                    number++;
                }
                break;
            }
        }
        return number > before;
    }

    private void skimBuffer(PuzzleSink sink) {
        dropLineFeed();
        byte[] bytes = buffer;
        int last = -1;
        while (at + Cells.COUNT < end && isBreak(bytes[at + Cells.COUNT]) && PlainLine.matches(bytes, at)) {
            sink.plainLine(bytes, at);
            last = at;
            number++;
            endLine(at + Cells.COUNT);
        }
        if (last >= 0) {
            System.arraycopy(bytes, last, lastPlain, 0, Cells.COUNT);
        }
    }

    /** Gives up on the rest of the input. */
    void abandon() {
        at = end;
        exhausted = true;
        cut = false;
    }

    boolean isAtEnd() throws IOException {
        dropLineFeed();
        while (at == end && fill()) {
            dropLineFeed();
        }
        return at == end;
    }

    /** Looks at the first bytes: refuses what is no text, and turns UTF-16 and UTF-32 into UTF-8. */
    void sniff() throws IOException, Refusal {
        boolean more = true;
        while (more && end - at < 4) {
            more = fill();
        }
        in = Signatures.asBytewiseText(
                Arrays.copyOfRange(buffer, at, end), exhausted ? InputStream.nullInputStream() : in);
        at = end;
        exhausted = false;
    }

    /** The next line without its end, or the next piece of a very long one; null after the last. */
    @Nullable
    String next() throws IOException {
        if (isAtEnd()) {
            cut = false;
            return null;
        }
        int length = lineEnd(at) - at;
        while (at + length == end && length <= Limits.LINE && fill()) {
            length = lineEnd(at + length) - at;
        }
        number += cut ? 0 : 1;
        cut = length > Limits.LINE;
        int stop = cut ? safeCut() : at + length;
        if (decoder == null) {
            decoder = new Decoder();
        }
        String text = decoder.decode(buffer, at, stop);
        if (cut || stop == end) {
            at = stop;
        } else {
            endLine(stop);
        }
        return text;
    }

    /** No byte below {@code @} is part of a longer character in any encoding that is read. */
    private int safeCut() {
        for (int stop = at + Limits.LINE; stop > at + Limits.LINE / 2; stop--) {
            if (buffer[stop - 1] >= 0 && buffer[stop - 1] < '@') {
                return stop;
            }
        }
        return at + Limits.LINE;
    }

    private int lineEnd(int from) {
        int stop = from;
        while (stop < end && !isBreak(buffer[stop])) {
            stop++;
        }
        return stop;
    }

    private static boolean isBreak(byte next) {
        return next == '\n' || next == '\r';
    }

    private void endLine(int stop) {
        afterReturn = buffer[stop] == '\r';
        at = stop + 1;
        dropLineFeed();
    }

    private void dropLineFeed() {
        if (afterReturn && at < end) {
            at += buffer[at] == '\n' ? 1 : 0;
            afterReturn = false;
        }
    }

    private boolean fill() throws IOException {
        if (exhausted) {
            return false;
        }
        if (at > 0) {
            System.arraycopy(buffer, at, buffer, 0, end - at);
            end -= at;
            at = 0;
        }
        if (end == buffer.length) {
            buffer = Arrays.copyOf(buffer, 2 * end);
        }
        int count = in.read(buffer, end, buffer.length - end);
        exhausted = count < 0;
        end += Math.max(count, 0);
        return !exhausted;
    }
}
