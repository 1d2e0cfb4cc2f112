package sudoku.puzzles.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The contents of one pair of brackets: a row, a grid, a list of puzzles, or a record that holds one. */
final class Brackets {
    /** No grid has more items, so a longer list is only counted. */
    private static final int MOST_KEPT = 1000;

    private final long line;
    private final Literals out;
    private final long foundBefore;
    private final List<String> scalars = new ArrayList<>();
    private final List<Value.Row> rows = new ArrayList<>();
    private @Nullable KeyedValues members;
    private int widest;

    Brackets(long line, Literals out) {
        this.line = line;
        this.out = out;
        this.foundBefore = out.count();
    }

    void add(String key, Value value) {
        Value known =
                value instanceof Value.Scalar scalar && Label.of(key) != Label.NAME ? examine(scalar, key) : value;
        if (known instanceof Value.Row row && isRowOfCells(row.items()) && rows.size() < MOST_KEPT) {
            rows.add(row);
            widest = Math.max(widest, row.items().size());
        }
        if (!key.isEmpty()) {
            members = members == null ? new KeyedValues(line, out, foundBefore) : members;
            members.add(key, known);
        } else if (known instanceof Value.Grid grid) {
            out.report(grid);
        } else if (known instanceof Value.Scalar scalar && scalars.size() < MOST_KEPT) {
            scalars.add(Symbols.fold(scalar.text()).strip());
        }
    }

    /** A string may be a whole puzzle, or one row. */
    private static Value examine(Value.Scalar scalar, String key) {
        if (scalar.text().length() < 7) {
            return scalar;
        }
        String text = Symbols.fold(scalar.text());
        Value.Grid grid =
                text.length() > Limits.LINE ? null : Value.Grid.of(() -> OneLine.read(text), text, scalar.line());
        if (grid != null) {
            return grid;
        }
        String cells = TypedRows.isSpaceFilled(text) ? text.replace(' ', '.') : String.join("", TypedRows.words(text));
        boolean row = key.isEmpty() && scalar.quoted() && cells.length() >= 7 && cells.length() <= 11;
        return row && Symbols.countCells(cells) >= cells.length() - 1 && !TypedRows.isDate(cells)
                ? new Value.Row(List.of(cells.split("")), scalar.line())
                : scalar;
    }

    private static boolean isRowOfCells(List<String> items) {
        return items.size() >= 4 && 2 * items.stream().filter(CellTable::isCell).count() >= items.size();
    }

    Value finish() {
        Value grid = grid();
        if (members == null) {
            return grid != null ? grid : scalars.isEmpty() ? new Value.Nothing() : new Value.Row(scalars, line);
        }
        if (grid != null) {
            members.add("puzzle", grid);
        }
        return members.finish();
    }

    private Value.@Nullable Grid grid() {
        if (rows.size() >= 7 || (rows.size() >= 3 && (widest == 9 || widest == rows.size()))) {
            List<List<String>> cells = rows.stream().map(Value.Row::items).toList();
            return Value.Grid.of(
                    () -> CellTable.ofRows(cells, row -> rows.get(row).line()), String.join(",", cells.get(0)), line);
        }
        if (scalars.size() >= 60 && scalars.size() <= 100 && isRowOfCells(scalars)) {
            return Value.Grid.of(() -> CellTable.ofCells(scalars), String.join(",", scalars), line);
        }
        return null;
    }

    /** Ends what stands outside all brackets; a lone row is left to join the lines around it. */
    Optional<String> finishOutermost() {
        if (rows.size() != 1) {
            return Optional.empty();
        }
        List<String> cells = rows.get(0).items().stream()
                .map(item -> CellTable.isCell(item) && Symbols.countDigits(item) == 0 ? "." : item)
                .toList();
        return Optional.of(String.join(" ", cells));
    }
}
