package sudoku.domain.technique;

import java.util.ArrayList;
import java.util.List;
import sudoku.domain.grid.Candidate;
import sudoku.domain.grid.CellSet;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.Position;
import sudoku.domain.step.Truth;

/**
 * A pattern drawn on an empty board. {@code r1c2:35} leaves a cell only these digits; {@code 7b5:258} leaves a digit
 * only these places of a house, counted from 1; {@code r1=12.......} fills a row with entries and {@code r1!12.......}
 * with givens. A whole position may stand instead.
 */
final class Sketch {
    private Sketch() {}

    static Position position(String sketch) {
        String[] words = sketch.split(" ", -1);
        if (words[0].length() >= Cells.COUNT) {
            return Position.parse(sketch);
        }
        int[] digits = new int[Cells.COUNT];
        CellSet givens = CellSet.NONE;
        List<Candidate> gone = new ArrayList<>();
        for (String word : words) {
            int colon = word.indexOf(':');
            for (int place = 0; place < 9; place++) {
                if (colon < 0) {
                    int cell = Cells.at(word.charAt(1) - '1', place);
                    digits[cell] = Math.max(0, word.charAt(3 + place) - '0');
                    givens = word.charAt(2) == '!' ? givens.with(cell) : givens;
                } else if (word.indexOf('1' + place, colon) < 0) {
                    gone.add(truth(word.substring(0, colon)).member(place));
                }
            }
        }
        return Position.of(digits, givens).eliminate(gone);
    }

    /** Spells out conclusions such as {@code r12c3-45}: every row with every column and digit. */
    static List<String> conclusions(String text) {
        List<String> all = new ArrayList<>();
        for (String word : text.split(" ", -1)) {
            String[] lists = word.split("[rc=-]", -1);
            String sign = word.contains("=") ? "=" : "-";
            for (String row : lists[1].split("", 0)) {
                for (String column : lists[2].split("", 0)) {
                    for (String digit : lists[3].split("", 0)) {
                        all.add("r" + row + "c" + column + sign + digit);
                    }
                }
            }
        }
        return all;
    }

    private static Truth truth(String name) {
        for (int index = 0; index < Truth.COUNT; index++) {
            if (Truth.at(index).toString().equals(name)) {
                return Truth.at(index);
            }
        }
        throw new IllegalArgumentException("Not a truth: " + name);
    }
}
