package sudoku.domain.grid;

import java.util.ArrayList;
import java.util.List;

/** The one-line notation of a position. */
final class PositionText {
    private PositionText() {}

    static Position parse(String text) {
        String[] words = text.strip().split(" ", -1);
        List<Candidate> gone = new ArrayList<>();
        for (int i = 1; i < words.length; i++) {
            String word = words[i];
            if (!word.matches("r[1-9]c[1-9]-[1-9]+")) {
                throw new IllegalArgumentException("Not a removed candidate: " + word);
            }
            int cell = Cells.parse(word.substring(0, 4));
            for (int at = 5; at < word.length(); at++) {
                gone.add(Candidate.of(cell, word.charAt(at) - '0'));
            }
        }
        return parseCells(words[0]).eliminate(gone);
    }

    private static Position parseCells(String text) {
        int count = text.replace("+", "").length();
        if (count != Cells.COUNT) {
            throw new IllegalArgumentException(count + " cells, 81 are needed");
        }
        int[] digits = new int[Cells.COUNT];
        CellSet givens = CellSet.ALL;
        int cell = 0;
        for (int at = 0; at < text.length(); at++) {
            char mark = text.charAt(at);
            if (mark == '+' && cell < Cells.COUNT) {
                givens = givens.without(cell);
            } else if (mark == '.' || (mark >= '0' && mark <= '9')) {
                digits[cell++] = mark == '.' ? 0 : mark - '0';
            } else {
                throw new IllegalArgumentException("Character " + (at + 1) + " is no cell: " + mark);
            }
        }
        return Position.of(digits, givens);
    }

    static String write(Position position) {
        StringBuilder text = new StringBuilder();
        String line = position.line();
        CellSet entries = position.entries();
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            text.append(entries.contains(cell) ? "+" : "").append(line.charAt(cell));
        }
        int lastCell = -1;
        for (Candidate gone : position.eliminated()) {
            if (gone.cell() != lastCell) {
                lastCell = gone.cell();
                text.append(' ').append(Cells.name(lastCell)).append('-');
            }
            text.append(gone.digit());
        }
        return text.toString();
    }
}
