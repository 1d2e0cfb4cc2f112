package sudoku.puzzles.format;

import java.util.ArrayList;
import java.util.List;

/** Gathers rows into grids. An empty line ends a grid only if it is whole, as bands may be spaced apart. */
final class GridGatherer {
    private static final int LONGEST_TITLE = 60;
    private static final int FEWEST_ROWS = 3;

    private final GameJoiner games;
    private final List<Line> earlier = new ArrayList<>();
    private final List<Line> paragraph = new ArrayList<>();
    private boolean spreadsheet;
    private boolean afterPiece;
    private int size;
    private String title = "";
    private long titleLine;
    private boolean titleIsHeader;

    GridGatherer(GameJoiner games) {
        this.games = games;
    }

    boolean isEmpty() {
        return earlier.isEmpty() && paragraph.isEmpty();
    }

    /** Whether a line that looks like a comment is the next row, with a highlight on its first cell. */
    boolean continuesWith(Line line) {
        return !paragraph.isEmpty() && paragraph.size() % 9 != 0 && TypedRows.isRowOfMarks(line.text());
    }

    /** Takes a row, a rule or an empty line; false for anything else. */
    boolean take(Line line) {
        if (SpreadsheetGrid.isRow(line.text(), spreadsheet && !isEmpty())) {
            add(line, true);
        } else if (line.text().isBlank() && !(line.text().length() == 9 && TypedRows.areSpaceFilled(paragraph))) {
            endParagraph();
        } else {
            String row = TypedRows.withoutNotes(line.text());
            if (!TypedRows.isRow(row)) {
                return TypedRows.isRule(row);
            }
            add(line.withText(row), false);
        }
        return true;
    }

    private void add(Line row, boolean separated) {
        if (separated != spreadsheet) {
            close();
            spreadsheet = separated;
        }
        paragraph.add(row);
        size += row.text().length() + 32;
        if ((size > Limits.BLOCK && paragraph.size() % 9 == 0) || size > 2 * Limits.BLOCK) {
            close();
        }
    }

    /** Takes the description in an .sdk header as the next grid's name. */
    void comment(Line line) {
        String text = line.written().strip();
        if (text.startsWith("#D") && text.length() > 2 && (text.charAt(2) < 'a' || text.charAt(2) > 'z')) {
            close();
            entitle(text.substring(2), line, true);
        }
    }

    /** Ends the grid; a short heading names the next. */
    void prose(Line line) {
        close();
        if (titleIsHeader) {
            return;
        }
        String text = line.written().strip();
        char separator = CsvFields.separator(text);
        if (separator != CsvFields.NONE) {
            List<String> fields = new ArrayList<>(CsvFields.split(text, separator));
            fields.removeIf(String::isEmpty);
            text = fields.size() == 1 ? fields.get(0) : "";
        }
        boolean heading = !text.isEmpty()
                && text.length() <= LONGEST_TITLE
                && Character.isLetterOrDigit(text.codePointAt(0))
                && ".!?。！？".indexOf(text.charAt(text.length() - 1)) < 0
                && !text.contains(":")
                && !text.contains("=")
                && !text.contains("  ");
        entitle(heading ? text : "", line, false);
    }

    private void entitle(String text, Line line, boolean header) {
        title = Symbols.name(text);
        titleLine = line.number();
        titleIsHeader = header;
    }

    void close() {
        endParagraph();
        read(earlier);
    }

    private RowLayout layout() {
        return spreadsheet ? new SpreadsheetGrid() : new TypedGrid();
    }

    private void endParagraph() {
        if (paragraph.isEmpty()) {
            return;
        }
        List<Line> both = new ArrayList<>(earlier);
        both.addAll(paragraph);
        int height = layout().rows(both).size();
        if (!earlier.isEmpty() && height > 9) {
            read(earlier);
            height = layout().rows(paragraph).size();
        }
        earlier.addAll(paragraph);
        paragraph.clear();
        if (height >= 9 || earlier.size() > 100) {
            read(earlier);
        }
    }

    private void read(List<Line> lines) {
        if (lines.isEmpty()) {
            return;
        }
        RowLayout layout = layout();
        List<Line> rows = List.copyOf(layout.rows(lines));
        lines.clear();
        size = 0;
        // An empty first row may be a gap in the broken grid before it, rather than the top of a new one.
        boolean doubtful = afterPiece && spreadsheet && !rows.isEmpty() && SpreadsheetGrid.isEmpty(rows.get(0));
        afterPiece = rows.isEmpty() ? afterPiece : spreadsheet && rows.size() < 9;
        if (doubtful) {
            games.refuse(rows.get(0).number(), rows.get(0).written(), new Refusal("margin.piece"));
        } else if (rows.size() % 9 == 0) {
            for (int first = 0; first < rows.size(); first += 9) {
                readGrid(layout, rows.subList(first, first + 9));
            }
        } else if (rows.size() >= FEWEST_ROWS) {
            readGrid(layout, rows);
        } else {
            for (Line row : rows) {
                int cells = Symbols.countCells(row.text());
                if (cells >= 7 || spreadsheet) {
                    games.warn(row.number(), new Refusal("stray", Symbols.excerpt(row.written(), 30)));
                }
            }
        }
    }

    private void readGrid(RowLayout layout, List<Line> rows) {
        Line first = rows.get(0);
        boolean titled = !title.isEmpty() && (titleIsHeader || first.number() - titleLine <= 4);
        try {
            games.grid(first.number(), CellTable.ofLines(layout, rows).named(titled ? title : ""));
        } catch (Refusal refusal) {
            Refusal named =
                    titled ? new Refusal("titled", Symbols.excerpt(title, LONGEST_TITLE), refusal.reason()) : refusal;
            games.refuse(titled && !titleIsHeader ? titleLine : first.number(), first.written(), named);
        }
        title = "";
        titleIsHeader = false;
    }
}
