package sudoku.puzzles.format;

import java.util.List;
import sudoku.application.puzzle.Puzzle;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.Digits;

/** Pencil marks as groups of digits. */
final class Marks {
    private Marks() {}

    /** The digits of a group, whatever highlights it, as in {@code *24-7}; 0 if it is no group. */
    static int digits(String group) {
        int digits = 0;
        int others = 0;
        for (int at = 0; at < group.length(); at++) {
            char symbol = group.charAt(at);
            if (symbol == '0' || symbol == '.' || (Symbols.isDigit(symbol) && Digits.contains(digits, symbol - '0'))) {
                return 0;
            }
            digits |= Symbols.isDigit(symbol) ? Digits.of(symbol - '0') : 0;
            others += Symbols.isDigit(symbol) ? 0 : 1;
        }
        return others <= 4 ? digits : 0;
    }

    /** Whether at least so many of the words are groups with their digits in order. */
    static boolean areGroups(List<String> words, int fewest) {
        int groups = 0;
        for (String word : words) {
            int digits = digits(word);
            boolean blanks = word.length() == 9 && Digits.count(digits) < 7 && Symbols.isAllCells(word);
            groups += digits != 0 && !blanks && (word.contains(Digits.text(digits)) || word.contains("-")) ? 1 : 0;
        }
        return groups >= fewest;
    }

    /** What a form of marks writes for each cell: the notes if every blank has some, otherwise the candidates. */
    static int[] shown(Puzzle puzzle) {
        int[] blanks = puzzle.position().blanks().toArray();
        boolean noted = true;
        for (int cell : blanks) {
            noted &= puzzle.notes(cell) != 0;
        }
        int[] shown = new int[Cells.COUNT];
        for (int cell : blanks) {
            shown[cell] = noted ? puzzle.notes(cell) : puzzle.position().candidates(cell);
        }
        return shown;
    }
}
