package sudoku.puzzles.store;

import java.util.Arrays;
import java.util.List;

/** The frame of every stored file: a line with its kind and version, its own lines, and {@code end}. */
final class Document {
    static final int VERSION = 1;

    private static final String END = "end";

    private Document() {}

    /** The file was written by a later release. */
    static final class NewerException extends IllegalArgumentException {
        private static final long serialVersionUID = 1;
    }

    static String write(String kind, List<String> lines) {
        StringBuilder text = new StringBuilder(kind).append(' ').append(VERSION).append('\n');
        lines.forEach(line -> text.append(line).append('\n'));
        return text.append(END).append('\n').toString();
    }

    /** The lines inside the frame. An editor's byte order mark, line ends and blank lines do no harm. */
    static List<String> read(String kind, String text) {
        List<String> lines = text.substring(text.startsWith("\uFEFF") ? 1 : 0)
                .lines()
                .filter(line -> !line.isBlank())
                .toList();
        require(!lines.isEmpty() && lines.get(0).startsWith(kind + ' '));
        int version = Integer.parseInt(lines.get(0).substring(kind.length() + 1));
        if (version > VERSION) {
            throw new NewerException();
        }
        require(version == VERSION && lines.get(lines.size() - 1).equals(END));
        return lines.subList(1, lines.size() - 1);
    }

    static void require(boolean wellFormed) {
        if (!wellFormed) {
            throw new IllegalArgumentException("Damaged");
        }
    }

    static String line(String... fields) {
        return String.join("\t", Arrays.stream(fields).map(Document::escape).toList());
    }

    /** The fields of a line, of which there must be this many. */
    static List<String> fields(String line, int count) {
        String[] fields = line.split("\t", -1);
        require(fields.length == count);
        return Arrays.stream(fields).map(Document::unescape).toList();
    }

    private static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        text.codePoints().forEach(point -> {
            // Half a surrogate pair has no UTF-8 form.
            if (point == '\\' || Character.isISOControl(point) || Character.getType(point) == Character.SURROGATE) {
                escaped.append('\\').append('u').append(Integer.toHexString(0x10000 | point), 1, 5);
            } else {
                escaped.appendCodePoint(point);
            }
        });
        return escaped.toString();
    }

    private static String unescape(String field) {
        StringBuilder text = new StringBuilder();
        int from = 0;
        for (int at = field.indexOf('\\'); at >= 0; at = field.indexOf('\\', from)) {
            require(at + 6 <= field.length() && field.charAt(at + 1) == 'u');
            text.append(field, from, at).append((char) Integer.parseUnsignedInt(field, at + 2, at + 6, 16));
            from = at + 6;
        }
        return text.append(field, from, field.length()).toString();
    }
}
