package sudoku.puzzles.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntToLongFunction;
import sudoku.application.text.Message;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.Digits;

/** Makes a puzzle of cells that are words, whichever form they came in. Nothing is padded, cut or reflowed. */
final class CellTable {
    private static final List<String> BLANK_WORDS = List.of("", "null", "none", "nil", "nan", "undefined");

    /** With blanks about, fewer groups than this are slips of the hand rather than pencil marks. */
    private static final int FEWEST_GROUPS = 5;

    private CellTable() {}

    static Draft ofLines(RowLayout layout, List<Line> rows) throws Refusal {
        List<List<String>> cells = layout.cells(rows);
        if (rows.size() != 9 && !isSquare(cells)) {
            throw layout.misfit(rows);
        }
        return ofRows(cells, row -> rows.get(row).number());
    }

    static Draft ofRows(List<List<String>> rows, IntToLongFunction lineOfRow) throws Refusal {
        if (rows.size() != 9) {
            throw isSquare(rows) ? new Refusal("size", rows.size()) : new Refusal("rows", rows.size());
        }
        int width = rows.get(0).size();
        if (width > 9 && width % 9 == 0 && rows.stream().allMatch(row -> row.size() == width)) {
            return sideBySide(rows, width);
        }
        Message uneven = null;
        int named = 0;
        for (int row = 0; row < 9 && named < 3; row++) {
            if (rows.get(row).size() != 9) {
                Message one = Refusal.TEXTS.message(
                        "width.row",
                        row + 1,
                        lineOfRow.applyAsLong(row),
                        rows.get(row).size());
                uneven = uneven == null ? one : Refusal.TEXTS.message("width.and", uneven, one);
                named++;
            }
        }
        if (uneven != null) {
            throw new Refusal("width", uneven);
        }
        return ofColumns(rows, 0);
    }

    private static boolean isSquare(List<List<String>> rows) {
        return rows.stream().allMatch(row -> row.size() == rows.size()) && rows.size() != 8 && rows.size() != 10;
    }

    private static Draft sideBySide(List<List<String>> rows, int width) throws Refusal {
        if (width == 18) {
            Draft left = ofColumns(rows, 0);
            Draft right = ofColumns(rows, 9);
            if (right.solves(left) || left.solves(right)) {
                return left.isFull() ? right : left;
            }
        }
        throw new Refusal("side-by-side", width);
    }

    private static Draft ofColumns(List<List<String>> rows, int first) throws Refusal {
        List<String> cells = new ArrayList<>();
        for (List<String> row : rows) {
            cells.addAll(row.subList(first, first + 9));
        }
        return ofCells(cells);
    }

    static Draft ofCells(List<String> cells) throws Refusal {
        if (cells.size() != Cells.COUNT) {
            throw new Refusal("cells", cells.size());
        }
        List<String> words = cells.stream().map(CellTable::withoutFraction).toList();
        long groups = words.stream()
                .filter(word -> word.length() > 1 && Marks.digits(word) != 0)
                .count();
        boolean marks = groups >= FEWEST_GROUPS || words.stream().noneMatch(CellTable::isBlank);
        Draft draft = new Draft();
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            String word = words.get(cell);
            if (word.equals("()")) {
                throw new Refusal("no-candidate", Cells.name(cell));
            }
            if (!isBlank(word)) {
                set(draft, cell, word, marks);
            }
        }
        return draft;
    }

    private static void set(Draft draft, int cell, String word, boolean marks) throws Refusal {
        int digits = Marks.digits(word);
        boolean entry = word.length() == 2 && (word.startsWith("u") || word.startsWith("+"));
        if (digits == 0 || (word.length() > 1 && !marks && !entry)) {
            throw new Refusal("value", Symbols.excerpt(word, 20), Cells.name(cell));
        }
        if (entry) {
            draft.place(cell, Digits.first(digits));
        } else if (word.startsWith("(") && word.endsWith(")")) {
            draft.mark(cell, digits);
        } else {
            draft.giveOrMark(cell, digits);
        }
    }

    /** Whether the word is one digit or a blank. */
    static boolean isCell(String word) {
        String plain = withoutFraction(word);
        return isBlank(plain) || (plain.length() == 1 && Symbols.isDigit(plain.charAt(0)));
    }

    private static boolean isBlank(String word) {
        return word.length() == 1
                ? Symbols.isBlank(word.charAt(0))
                : word.length() <= 9 && BLANK_WORDS.contains(word.toLowerCase(Locale.ROOT));
    }

    /** Tables of numbers write 5 as {@code 5.0}, {@code 5.} or {@code 5.00E+00}. */
    private static String withoutFraction(String number) {
        boolean exponent = number.length() > 4 && number.regionMatches(true, number.length() - 4, "E+00", 0, 4);
        String word = exponent ? number.substring(0, number.length() - 4) : number;
        boolean whole = word.length() > 1
                && word.charAt(1) == '.'
                && Character.isDigit(word.charAt(0))
                && Symbols.consistsOf(word.substring(2), "0");
        return whole ? word.substring(0, 1) : word;
    }
}
