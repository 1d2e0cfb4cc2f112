package sudoku.puzzles.format;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.application.puzzle.Puzzle;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.Digits;
import sudoku.domain.grid.Position;

/** The data of one OpenSudoku game: 81 digits, or a version and then {@code value|notes|editable|} for each cell. */
final class OpenSudokuCells {
    private static final Pattern VERSION = Pattern.compile("version: ?(\\d{1,3})\\s+");
    private static final int NEWEST = 5;

    private OpenSudokuCells() {}

    static Draft read(String data) throws Refusal {
        if (!data.contains("|")) {
            return Draft.ofCells(data.replaceAll("\\s", ""));
        }
        Matcher header = VERSION.matcher(data);
        boolean versioned = header.lookingAt();
        int version = versioned ? Integer.parseInt(header.group(1)) : 1;
        if (version > NEWEST) {
            throw new Refusal("xml.version", version);
        }
        int width = Math.max(3, version);
        List<String> fields = Arrays.stream(
                        data.substring(versioned ? header.end() : 0).split("\\|", 20 * Cells.COUNT))
                .map(String::strip)
                .filter(field -> !field.isEmpty())
                .toList();
        if (fields.size() != width * Cells.COUNT) {
            throw new Refusal("xml.fields", fields.size(), width * Cells.COUNT);
        }
        Draft draft = new Draft();
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            readCell(draft, cell, fields.subList(width * cell, width * (cell + 1)), version);
        }
        return draft;
    }

    private static void readCell(Draft draft, int cell, List<String> fields, int version) throws Refusal {
        int digit = number(fields.get(0), 9, cell);
        boolean editable = number(fields.get(fields.size() - 1), 1, cell) == 1;
        String written = fields.get(1);
        int notes = version > 1 ? number(written, Digits.ALL, cell) : Marks.digits(written.replace(",", ""));
        if (digit != 0 && editable) {
            draft.place(cell, digit);
        } else if (digit != 0) {
            draft.give(cell, digit);
        } else if (notes != 0) {
            draft.note(cell, notes);
        }
    }

    private static int number(String field, int most, int cell) throws Refusal {
        if (field.length() > 3 || !Symbols.consistsOf(field, "0123456789") || Integer.parseInt(field) > most) {
            throw new Refusal("value", Symbols.excerpt(field, 20), Cells.name(cell));
        }
        return Integer.parseInt(field);
    }

    /** The value of the attribute, escaped. Removed candidates become notes, the only marks that the form has. */
    static String write(Puzzle puzzle) {
        Position position = puzzle.position();
        boolean noted = !Extras.items(Label.NOTES, puzzle).isEmpty();
        boolean narrowed = !position.eliminated().isEmpty();
        if (!noted && !narrowed && position.entries().isEmpty()) {
            return position.line().replace('.', '0');
        }
        StringBuilder data = new StringBuilder("version: 1&#10;");
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            int notes = noted || !narrowed ? puzzle.notes(cell) : position.candidates(cell);
            data.append(position.digit(cell)).append('|').append(notes == 0 ? "-" : "");
            for (int digit : Digits.toArray(notes)) {
                data.append(digit).append(',');
            }
            data.append(position.givens().contains(cell) ? "|0|" : "|1|");
        }
        return data.toString();
    }
}
