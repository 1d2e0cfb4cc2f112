package sudoku.puzzles.format;

import java.util.ArrayList;
import java.util.List;

/** The fields of a line of CSV. */
final class CsvFields {
    static final char NONE = 0;

    private static final String SEPARATORS = "\t;,";

    private CsvFields() {}

    /** The commonest separator outside quotes, or {@link #NONE}. */
    static char separator(String line) {
        int[] counts = new int[SEPARATORS.length()];
        boolean quoted = false;
        for (int at = 0; at < line.length(); at++) {
            char next = line.charAt(at);
            quoted ^= next == '"';
            if (!quoted && (next == '\t' || next == ';' || next == ',')) {
                counts[SEPARATORS.indexOf(next)]++;
            }
        }
        int best = 0;
        for (int kind = 1; kind < counts.length; kind++) {
            best = counts[kind] > counts[best] ? kind : best;
        }
        return counts[best] == 0 ? NONE : SEPARATORS.charAt(best);
    }

    /** The fields without their quotes and the spaces around them. */
    static List<String> split(String line, char separator) {
        List<String> fields = new ArrayList<>();
        int start = 0;
        while (start <= line.length()) {
            int first = start;
            while (first < line.length() && line.charAt(first) == ' ') {
                first++;
            }
            int close = line.startsWith("\"", first) ? closingQuote(line, first) : -1;
            int end = line.indexOf(separator, Math.max(close, start));
            end = end < 0 ? line.length() : end;
            String field = line.substring(start, end).strip();
            boolean quoted = close >= 0 && field.endsWith("\"");
            fields.add(
                    quoted
                            ? field.substring(1, field.length() - 1)
                                    .replace("\"\"", "\"")
                                    .strip()
                            : field);
            start = end + 1;
        }
        return fields;
    }

    private static int closingQuote(String line, int open) {
        int close = line.indexOf('"', open + 1);
        while (close >= 0 && line.startsWith("\"", close + 1)) {
            close = line.indexOf('"', close + 2);
        }
        return close;
    }
}
