package sudoku.puzzles.format;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.domain.grid.Cells;

/** A puzzle on one line that is not one word: in groups, in 81 fields, or with spaces for blanks. */
final class SpacedLine {
    private static final int FEWEST_CELLS = 60;

    private SpacedLine() {}

    static @Nullable Draft read(String text, List<String> words) throws Refusal {
        if (text.length() < Cells.COUNT - 10 || (words.size() <= 11 && Marks.areGroups(words, 9))) {
            return null;
        }
        if (text.length() == Cells.COUNT && Symbols.consistsOf(text, " 123456789")) {
            return Draft.ofCells(text.replace(' ', '.'));
        }
        char separator = CsvFields.separator(text);
        List<String> fields = separator == CsvFields.NONE ? words : CsvFields.split(text, separator);
        if (fields.size() == Cells.COUNT + 1 && fields.get(Cells.COUNT).isEmpty() && words.size() == Cells.COUNT) {
            fields = words;
        }
        if (fields.size() == Cells.COUNT && Symbols.countDigits(text) > 0 && isMostlyCells(fields)) {
            return CellTable.ofCells(fields);
        }
        Draft draft = separator == CsvFields.NONE || !isMostlyCells(fields) ? null : readAmongLabels(fields);
        return draft != null ? draft : readGroups(words);
    }

    /** 81 fields with ids or names before them and ratings after; null unless it is clear which are the cells. */
    private static @Nullable Draft readAmongLabels(List<String> fields) {
        int first = 0;
        int end = fields.size();
        while (first < end && !CellTable.isCell(fields.get(first))) {
            first++;
        }
        while (first < end && !CellTable.isCell(fields.get(end - 1))) {
            end--;
        }
        // An id of one digit looks like a cell too many, so the puzzle has to vouch for itself.
        boolean doubtful = first == 0 && end == Cells.COUNT + 1;
        try {
            Draft draft = CellTable.ofCells(fields.subList(doubtful ? 1 : first, end));
            return !doubtful || draft.isProper() ? draft : null;
        } catch (Refusal refusal) {
            return null;
        }
    }

    private static boolean isMostlyCells(List<String> fields) {
        return fields.stream().filter(Symbols::isAllCells).count() > FEWEST_CELLS;
    }

    /** Joins each run of equally long groups. */
    private static @Nullable Draft readGroups(List<String> words) throws Refusal {
        List<String> joined = new ArrayList<>();
        int cells = 0;
        int start = 0;
        for (int at = 1; at <= words.size(); at++) {
            String first = words.get(start);
            boolean group = Symbols.isAllCells(first);
            if (at == words.size()
                    || !group
                    || words.get(at).length() != first.length()
                    || !Symbols.isAllCells(words.get(at))) {
                String run = String.join("", words.subList(start, at));
                if (group && first.length() < Cells.COUNT && isPuzzleSized(run)) {
                    joined.add(run);
                }
                cells += group && first.length() <= 12 ? run.length() : 0;
                start = at;
            }
        }
        if (joined.size() == 1) {
            return OneLine.read(joined.get(0));
        }
        if (joined.size() > 1) {
            return OneLine.read(String.join(",", joined));
        }
        String all = String.join("", words);
        if (cells >= FEWEST_CELLS && Symbols.countDigits(all) > 0 && 5 * cells > 4 * all.length() && !isMarks(words)) {
            throw cells == Cells.COUNT ? new Refusal("groups") : new Refusal("cells", cells);
        }
        return null;
    }

    private static boolean isPuzzleSized(String run) {
        return (run.length() == Cells.COUNT || run.length() == 9 * Cells.COUNT) && Symbols.countDigits(run) > 0;
    }

    /** A row of marks with a slip in it, which the grid's reader can name better. */
    private static boolean isMarks(List<String> words) {
        return words.size() <= 11 && Marks.areGroups(words, 6);
    }
}
