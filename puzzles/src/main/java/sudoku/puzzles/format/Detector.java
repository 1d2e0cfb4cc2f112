package sudoku.puzzles.format;

import java.io.IOException;
import java.util.List;
import sudoku.application.puzzle.PuzzleSink;
import sudoku.domain.grid.Cells;

/** Tells the forms apart, line by line, and hands each line to its reader. One input may mix them. */
final class Detector {
    private static final List<String> SPREADSHEET_ERRORS =
            List.of("#N/A", "#DIV/0!", "#REF!", "#VALUE!", "#NAME?", "#NUM!");

    private final LineStream lines;
    private final PuzzleSink sink;
    private final Outlet outlet;
    private final GameJoiner games;
    private final GridGatherer grids;
    private final CsvTable table = new CsvTable();
    private boolean sawText;
    private long lastInList;
    private boolean numbered;

    Detector(LineStream lines, PuzzleSink sink) {
        this.lines = lines;
        this.sink = sink;
        this.outlet = new Outlet(sink);
        this.games = new GameJoiner(outlet);
        this.grids = new GridGatherer(games);
    }

    /** Reads all that is left. Any lines already taken were plain. */
    void read() throws IOException {
        if (lines.number() > 0) {
            skimmed();
        } else {
            try {
                lines.sniff();
            } catch (Refusal refusal) {
                outlet.refuse(refusal);
                return;
            }
        }
        for (String text = lines.next(); text != null; text = lines.next()) {
            sawText |= !Symbols.visible(text).isBlank();
            takeAll(text);
            if (grids.isEmpty() && games.isIdle() && lines.skim(sink)) {
                skimmed();
            }
        }
        settle();
        if (outlet.count() == 0) {
            outlet.refuse(new Refusal(sawText ? "nothing" : "empty"));
        }
    }

    private void takeAll(String text) throws IOException {
        String rest = take(Line.of(lines.number(), text));
        for (int documents = 1; rest.length() >= Cells.COUNT; documents++) {
            if (documents == Limits.DOCUMENTS) {
                settle();
                outlet.refuse(lines.number(), rest, new Refusal("limit.documents", Limits.DOCUMENTS));
                return;
            }
            rest = take(Line.of(lines.number(), rest));
        }
    }

    private void skimmed() {
        outlet.passed(lines.lastPlain());
        lastInList = lines.number();
    }

    private void settle() {
        grids.close();
        games.flush();
    }

    /** Reads a line, or the document that opens on it; returns what follows that document on its last line. */
    private String take(Line line) throws IOException {
        String text = line.text().strip();
        boolean comment = isComment(text) && !grids.continuesWith(line);
        if (!comment && !games.isSkipping() && !table.owns(line)) {
            int xml = xmlStart(line.written());
            int literal = xml >= 0 ? -1 : Literals.start(line.written());
            if (xml >= 0 || literal >= 0) {
                return document(line, Math.max(xml, literal), xml >= 0);
            }
        }
        if (lines.isCut()) {
            refuseLongLine(line);
        } else if (comment) {
            grids.comment(line);
        } else if (GameJoiner.isDirective(text)) {
            grids.close();
            games.direct(line);
        } else if (!games.isSkipping() && !readWholePuzzle(line) && !grids.take(line)) {
            grids.prose(line);
            table.prose(line, outlet);
        }
        return "";
    }

    /** A spreadsheet's error, such as {@code #N/A}, starts no comment. */
    private static boolean isComment(String text) {
        if (!text.startsWith("#")) {
            return text.startsWith("//");
        }
        for (String error : SPREADSHEET_ERRORS) {
            if (text.startsWith(error)) {
                return false;
            }
        }
        return true;
    }

    private static int xmlStart(String line) {
        int start = line.indexOf('<');
        boolean opens = start >= 0
                && line.substring(0, start).isBlank()
                && (line.startsWith("<?xml", start)
                        || line.startsWith("<opensudoku", start)
                        || line.startsWith("<!DOCTYPE opensudoku", start));
        return opens ? start : -1;
    }

    private String document(Line line, int start, boolean xml) throws IOException {
        DocumentText document = new DocumentText(lines, line.written().substring(start));
        try {
            if (xml) {
                settle();
                new OpenSudokuReader(document, outlet).read();
            } else {
                new Literals(document, outlet, this::settle).read().ifPresent(row -> grids.take(line.withText(row)));
            }
            return document.restOfLine();
        } catch (Refusal refusal) {
            settle();
            outlet.refuse(lines.number(), line.written(), refusal);
            // Nothing shows where a broken document ends, and its pieces must not pass for puzzles.
            lines.abandon();
            return "";
        }
    }

    private void refuseLongLine(Line line) throws IOException {
        settle();
        outlet.refuse(line.number(), line.written(), new Refusal("limit.line", Limits.LINE));
        for (int skipped = 0; lines.isCut(); skipped += Limits.LINE) {
            if (skipped > Limits.STRETCH) {
                outlet.warn(line.number(), new Refusal("limit.abandoned"));
                lines.abandon();
            } else {
                lines.next();
            }
        }
    }

    /** Reads the forms that fit a puzzle on one line; false if the line is none of them. */
    private boolean readWholePuzzle(Line line) {
        try {
            Draft draft = table.read(line);
            if (draft == null) {
                refuseStump(line);
                return false;
            }
            settle();
            outlet.accept(line.number(), draft);
        } catch (Refusal refusal) {
            settle();
            outlet.refuse(line.number(), line.written(), refusal);
        }
        lastInList = line.number();
        return true;
    }

    /** In a list of puzzles a few cells are a broken one, unless the list is numbered, or they are a rating or a date. */
    private void refuseStump(Line line) throws Refusal {
        String text = line.text().strip();
        if (Symbols.countDigits(text) == 0 || !Symbols.isAllCells(text) || text.length() == 9 || !grids.isEmpty()) {
            return;
        }
        numbered |= outlet.count() == 0;
        boolean aside = numbered || text.matches("\\d{1,2}\\.\\d{1,2}") || TypedRows.isDate(text);
        if (line.number() == lastInList + 1 && !aside) {
            throw new Refusal("cells", text.length());
        }
    }
}
