package sudoku.puzzles.format;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** What the first bytes say about a file. */
final class Signatures {
    /** First bytes, the message, and the format's name. */
    private static final String[][] NOT_TEXT = {
        {"\u0089PNG", "picture", "PNG"},
        {"\u00FF\u00D8\u00FF", "picture", "JPEG"},
        {"GIF8", "picture", "GIF"},
        {"%PDF", "document", "PDF"},
        {"{\\rt", "document", "RTF"},
        {"PK\u0003\u0004", "packed", "ZIP, XLSX, ODS, DOCX"},
        {"\u00D0\u00CF\u0011\u00E0", "packed", "XLS, DOC"},
        {"\u001F\u008B", "packed", "gzip"},
    };

    private Signatures() {}

    /** The whole input again, in an encoding in which ASCII stands for itself. */
    static InputStream asBytewiseText(byte[] head, InputStream tail) throws IOException, Refusal {
        String start = new String(head, 0, Math.min(head.length, 512), StandardCharsets.ISO_8859_1);
        for (String[] kind : NOT_TEXT) {
            if (start.startsWith(kind[0])) {
                throw new Refusal(kind[1], kind[2]);
            }
        }
        Charset wide = wideEncoding(start);
        if (wide == null && isBinary(start)) {
            throw new Refusal("binary");
        }
        InputStream whole = new Rejoined(head, tail);
        return wide == null ? whole : new Utf8Stream(new InputStreamReader(whole, wide));
    }

    private static @Nullable Charset wideEncoding(String start) {
        if (start.startsWith("\u00FF\u00FE\0\0") || start.startsWith("\0\0\u00FE\u00FF")) {
            return Charset.forName("UTF-32");
        }
        if (start.startsWith("\u00FF\u00FE") || start.startsWith("\u00FE\u00FF")) {
            return StandardCharsets.UTF_16;
        }
        // With no byte-order mark, UTF-16 shows as a zero in every other byte.
        int[] zeros = new int[2];
        for (int at = 0; at < start.length(); at++) {
            zeros[at % 2] += start.charAt(at) == 0 ? 1 : 0;
        }
        if (4 * Math.max(zeros[0], zeros[1]) <= start.length() || 16 * Math.min(zeros[0], zeros[1]) > start.length()) {
            return null;
        }
        return zeros[1] > zeros[0] ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16BE;
    }

    private static boolean isBinary(String start) {
        int controls = 0;
        for (int at = 0; at < start.length(); at++) {
            char next = start.charAt(at);
            controls += next < ' ' && next != 0x1B && !Character.isWhitespace(next) ? 1 : 0;
        }
        return controls > 2 && 20 * controls > start.length();
    }

    /** Gives the head without waiting for the tail, which may be a keyboard. */
    private static final class Rejoined extends PushbackInputStream {
        Rejoined(byte[] head, InputStream tail) throws IOException {
            super(tail, head.length + 1);
            unread(head);
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            return super.read(into, offset, pos < buf.length ? Math.min(length, buf.length - pos) : length);
        }
    }

    private static final class Utf8Stream extends InputStream {
        private final Reader text;
        private final char[] chars = new char[1 << 13];
        private InputStream ready = InputStream.nullInputStream();

        Utf8Stream(Reader text) {
            this.text = text;
        }

        @Override
        public int read() throws IOException {
            return refill() ? ready.read() : -1;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            return refill() ? ready.read(into, offset, length) : -1;
        }

        private boolean refill() throws IOException {
            if (ready.available() > 0) {
                return true;
            }
            int count = text.read(chars, 0, chars.length - 1);
            if (count < 0) {
                return false;
            }
            if (Character.isHighSurrogate(chars[count - 1])) {
                count += Math.max(0, text.read(chars, count, 1));
            }
            ready = new ByteArrayInputStream(new String(chars, 0, count).getBytes(StandardCharsets.UTF_8));
            return true;
        }
    }
}
