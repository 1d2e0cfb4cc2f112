package sudoku.puzzles.format;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.domain.grid.Cells;

/** Puzzles one to a line, under column headings if there are any. */
final class CsvTable {
    /** What a spreadsheet takes for the start of a formula, and the apostrophe that disarms it. */
    static final String FORMULA_STARTS = "=+-@＝＋－＠'";

    private List<Label> headings = List.of();
    private char separator = CsvFields.NONE;
    private boolean hasRows;

    /** Whether the line is a row of the table, whatever its name holds. */
    boolean owns(Line line) {
        return headings.contains(Label.NAME)
                && fits(CsvFields.split(line.written(), separator))
                && Symbols.countCells(line.text()) >= Cells.COUNT;
    }

    private boolean fits(List<String> fields) {
        return fields.size() == headings.size()
                || (fields.size() == headings.size() + 1
                        && fields.get(headings.size()).isEmpty());
    }

    /** Takes a line with no puzzle: new headings, or a row that has lost its puzzle. */
    void prose(Line line, Outlet outlet) {
        char found = CsvFields.separator(line.written());
        if (found == CsvFields.NONE) {
            return;
        }
        List<String> fields = CsvFields.split(line.written(), found);
        List<Label> labels = new ArrayList<>();
        for (String field : fields) {
            labels.add(Label.of(field));
        }
        if (labels.contains(Label.PUZZLE) || labels.contains(Label.SOLUTION) || labels.contains(Label.NAME)) {
            headings = labels;
            separator = found;
            hasRows = false;
        } else if (hasRows && found == separator && fits(fields)) {
            outlet.warn(line.number(), new Refusal("row.skipped"));
        }
    }

    /** The puzzle on the line; null if there is no sign of one. */
    @Nullable
    Draft read(Line line) throws Refusal {
        List<String> fields = headings.isEmpty() ? List.of() : CsvFields.split(line.written(), separator);
        if (fields.isEmpty() || !fits(fields)) {
            return OneLine.readNamed(line);
        }
        StringBuilder cells = new StringBuilder();
        for (int column = 0; column < headings.size(); column++) {
            Label label = headings.get(column);
            boolean aside = label == Label.NAME || Extras.LABELS.contains(label);
            cells.append(column == 0 ? "" : ",").append(aside ? "" : Symbols.fold(fields.get(column)));
        }
        Draft draft = OneLine.read(cells.toString());
        if (draft == null) {
            return OneLine.readNamed(line);
        }
        hasRows = true;
        refuseLoneSolution(draft, fields);
        for (int column = 0; column < headings.size(); column++) {
            String field = fields.get(column);
            if (headings.get(column) == Label.NAME) {
                draft.named(rearmed(field));
            } else if (!field.isEmpty() && Extras.LABELS.contains(headings.get(column))) {
                Extras.apply(headings.get(column), List.of(field.split(" +")), draft);
            }
        }
        return draft;
    }

    private void refuseLoneSolution(Draft draft, List<String> fields) throws Refusal {
        int puzzle = headings.indexOf(Label.PUZZLE);
        if (draft.isFull()
                && puzzle >= 0
                && headings.contains(Label.SOLUTION)
                && OneLine.read(Symbols.fold(fields.get(puzzle))) == null) {
            throw new Refusal("solution.only");
        }
    }

    /** Puts an apostrophe wherever a formula could start, whichever separator the spreadsheet splits at. */
    static String disarmed(String name) {
        StringBuilder safe = new StringBuilder();
        for (int at = 0; at < name.length(); at++) {
            boolean risky = FORMULA_STARTS.indexOf(name.charAt(at)) >= 0 && startsField(name, at);
            safe.append(risky ? "'" : "").append(name.charAt(at));
        }
        return safe.toString();
    }

    private static String rearmed(String field) {
        StringBuilder name = new StringBuilder();
        for (int at = 0; at < field.length(); at++) {
            boolean added = field.charAt(at) == '\''
                    && at + 1 < field.length()
                    && FORMULA_STARTS.indexOf(field.charAt(at + 1)) >= 0
                    && startsField(field, at);
            name.append(added ? "" : field.charAt(at));
        }
        return name.toString();
    }

    private static boolean startsField(String text, int at) {
        int before = at - 1;
        while (before >= 0 && (text.charAt(before) == ' ' || text.charAt(before) == '"')) {
            before--;
        }
        return before < 0 || text.charAt(before) == ';' || text.charAt(before) == ',';
    }
}
