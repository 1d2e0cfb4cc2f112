package sudoku.puzzles.store;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A file of keys and values, one pair a line. */
final class PairsText {
    private PairsText() {}

    static String write(String kind, Map<String, String> pairs) {
        return Document.write(
                kind,
                new TreeMap<>(pairs)
                        .entrySet().stream()
                                .map(pair -> Document.line(pair.getKey(), pair.getValue()))
                                .toList());
    }

    static Map<String, String> read(String kind, String text) {
        Map<String, String> pairs = new HashMap<>();
        for (String line : Document.read(kind, text)) {
            List<String> fields = Document.fields(line, 2);
            pairs.put(fields.get(0), fields.get(1));
        }
        return Map.copyOf(pairs);
    }
}
