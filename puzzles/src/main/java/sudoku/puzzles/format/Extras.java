package sudoku.puzzles.format;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.application.puzzle.Puzzle;
import sudoku.domain.grid.Candidate;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.Digits;
import sudoku.domain.grid.Position;

/** What CSV and JSON keep beside the digits: placed {@code r1c2}, eliminated {@code r1c2-3}, notes {@code r1c2:358}. */
final class Extras {
    static final List<Label> LABELS = List.of(Label.PLACED, Label.ELIMINATED, Label.NOTES);

    private static final Pattern ITEM = Pattern.compile("(r[1-9]c[1-9])(?:([-:])([1-9]{1,9}))?");

    private Extras() {}

    static List<String> items(Label label, Puzzle puzzle) {
        Position position = puzzle.position();
        List<String> items = new ArrayList<>();
        if (label == Label.ELIMINATED) {
            position.eliminated().forEach(gone -> items.add(gone.asElimination()));
        }
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            if (label == Label.PLACED && position.entries().contains(cell)) {
                items.add(Cells.name(cell));
            } else if (label == Label.NOTES && puzzle.notes(cell) != 0) {
                items.add(Cells.name(cell) + ':' + Digits.text(puzzle.notes(cell)));
            }
        }
        return items;
    }

    /** Applies a list; other programs use the same headings for free text, which is left alone. */
    static void apply(Label label, List<String> items, Draft draft) throws Refusal {
        if (items.isEmpty() || !ITEM.matcher(items.get(0)).matches()) {
            return;
        }
        for (String item : items) {
            if (!applyItem(label, item, draft) && label != Label.NOTES) {
                throw new Refusal("extra", Symbols.excerpt(item, 20));
            }
        }
    }

    private static boolean applyItem(Label label, String item, Draft draft) {
        Matcher parts = ITEM.matcher(item);
        if (!parts.matches()) {
            return false;
        }
        int cell = Cells.parse(parts.group(1));
        if (label == Label.PLACED && parts.group(2) == null && draft.digit(cell) != 0) {
            draft.place(cell, draft.digit(cell));
        } else if (label == Label.NOTES && ":".equals(parts.group(2))) {
            draft.note(cell, Marks.digits(parts.group(3)));
        } else if (label == Label.ELIMINATED && "-".equals(parts.group(2))) {
            for (int digit : Digits.toArray(Marks.digits(parts.group(3)))) {
                draft.remove(Candidate.of(cell, digit));
            }
        } else {
            return false;
        }
        return true;
    }
}
