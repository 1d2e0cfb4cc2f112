package sudoku.puzzles.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sudoku.domain.grid.Candidate;
import sudoku.domain.grid.Cells;

/** Finds the puzzle in a line that may also hold ids, names, ratings, comments and the solution. */
final class OneLine {
    private static final int SHORTEST_ALONE = 19;
    private static final int SHORTEST_AMONG_WORDS = 25;
    private static final boolean[] BOUNDARY = new boolean[128];

    static {
        for (char symbol : " \t\n\r,;:#|/\\&=\"'`()[]{}<>".toCharArray()) {
            BOUNDARY[symbol] = true;
        }
    }

    private OneLine() {}

    /** A word that is meant as a puzzle, and where it starts. */
    private record Field(String text, int start) {}

    /** Like {@link #read}, and names the puzzle after the words before it or the comment after it. */
    static @Nullable Draft readNamed(Line line) throws Refusal {
        Draft draft = read(line.text());
        return draft == null ? null : draft.named(LineNames.of(line));
    }

    /** The puzzle in folded text; null if there is no sign of one. */
    static @Nullable Draft read(String text) throws Refusal {
        Draft draft = Hodoku.read(text);
        if (draft == null && (text.indexOf('?') >= 0 || text.contains("sudoku.coach/"))) {
            draft = ShareLinks.read(text);
        }
        return draft != null ? draft : readWords(Pluses.withoutSeparators(text));
    }

    private static @Nullable Draft readWords(String text) throws Refusal {
        List<Field> fields = new ArrayList<>();
        List<String> words = new ArrayList<>();
        int bareLength = text.strip().length();
        int start = 0;
        for (int at = 0; at <= text.length(); at++) {
            if (at == text.length() || isBoundary(text.charAt(at))) {
                if (at > start) {
                    String word = text.substring(start, at);
                    words.add(word);
                    if (isMeantAsPuzzle(word, word.length() == bareLength)) {
                        fields.add(new Field(word, start));
                    }
                }
                start = at + 1;
            }
        }
        boolean whole = !fields.isEmpty() && fields.get(0).text().length() > Cells.COUNT / 2;
        Draft draft = whole || words.isEmpty() ? null : SpacedLine.read(text, words);
        if (draft != null || fields.isEmpty()) {
            return draft;
        }
        draft = choose(fields, text);
        if (draft.isFull()) {
            refuseStump(words);
        }
        return draft;
    }

    /** Beside a full grid, even a short run of blanks is what is left of its puzzle. */
    private static void refuseStump(List<String> words) throws Refusal {
        for (String word : words) {
            boolean blanks = word.contains("..") || (word.length() > 15 && word.contains("00"));
            if (blanks && word.length() < Cells.COUNT && Symbols.isAllCells(word)) {
                throw new Refusal("cells", word.length());
            }
        }
    }

    static boolean isBoundary(char symbol) {
        // Japanese puts no space between a word and a puzzle.
        return symbol < BOUNDARY.length
                ? BOUNDARY[symbol]
                : symbol >= 'ぁ' && symbol <= '鿿' && symbol != '・' && symbol != 'ー';
    }

    private static boolean isMeantAsPuzzle(String word, boolean alone) {
        if (word.length() < (alone ? SHORTEST_ALONE : SHORTEST_AMONG_WORDS)) {
            return isRounded(word);
        }
        int digits = Symbols.countDigits(word);
        if (digits == 0) {
            return word.length() == Cells.COUNT && Symbols.consistsOf(word, ".0");
        }
        int cells = Symbols.countCells(word);
        if (word.length() >= Cells.COUNT - 1) {
            // An unknown blank, such as the letter O, leaves few cells but exactly the right length.
            boolean rightLength = word.length() == Cells.COUNT && digits > 16;
            return (5 * cells >= 3 * word.length() || rightLength) && (rightLength || !isHexadecimal(word));
        }
        return 5 * cells >= 4 * word.length() && digits >= (alone ? 1 : 4) && !isHexadecimal(word);
    }

    /** An id or a hash. */
    private static boolean isHexadecimal(String word) {
        return word.length() - Symbols.countCells(word) > 1 && Symbols.consistsOf(word, "0123456789abcdefABCDEF-");
    }

    /** What a spreadsheet makes of 81 digits, such as 8.00709E+78. */
    private static boolean isRounded(String word) {
        int mark = word.length() - 4;
        return mark > 0
                && word.regionMatches(true, mark, "E+", 0, 2)
                && word.charAt(mark + 2) >= '5'
                && Symbols.consistsOf(word, "0123456789.eE+");
    }

    /** The one unfinished puzzle among the fields, or else the full grid. */
    private static Draft choose(List<Field> fields, String text) throws Refusal {
        Draft chosen = null;
        Field chosenField = fields.get(0);
        Refusal broken = null;
        boolean brokenPuzzle = false;
        for (Field field : fields) {
            Draft draft;
            try {
                draft = parse(field, text);
            } catch (Refusal refusal) {
                broken = broken == null ? refusal : broken;
                int length = field.text().length();
                brokenPuzzle |= length > 60 && Symbols.countCells(field.text()) - Symbols.countDigits(field.text()) > 9;
                continue;
            }
            if (chosen == null || chosen.solves(draft)) {
                chosen = draft;
                chosenField = field;
            } else if (!draft.solves(chosen) && !(draft.continues(chosen) && chosen.continues(draft))) {
                throw new Refusal("columns", column(text, chosenField, fields), column(text, field, fields));
            }
        }
        if (broken != null && (chosen == null || chosen.isFull() || brokenPuzzle)) {
            throw broken;
        }
        return Objects.requireNonNull(chosen);
    }

    private static int column(String text, Field field, List<Field> fields) {
        char separator = CsvFields.separator(text);
        return separator == CsvFields.NONE
                ? fields.indexOf(field) + 1
                : CsvFields.split(text.substring(0, field.start()), separator).size();
    }

    private static Draft parse(Field field, String text) throws Refusal {
        String word = field.text();
        if (isRounded(word)) {
            throw new Refusal("rounded");
        }
        if (word.length() == Cells.COUNT + 4 && word.startsWith("**") && word.indexOf('*', 2) == Cells.COUNT + 2) {
            return Draft.ofCells(word.substring(2, Cells.COUNT + 2));
        }
        for (int at = 0; at < word.length(); at++) {
            if (!Symbols.isCell(word.charAt(at)) && word.charAt(at) != '+') {
                throw new Refusal("character", Character.toString(word.codePointAt(at)), field.start() + at + 1);
            }
        }
        if (word.length() > Candidate.COUNT - Cells.COUNT) {
            return Sukaku.read(word);
        }
        return Draft.ofCells(FullStop.without(Pluses.withoutSeparators(word), text, field.start()));
    }
}
