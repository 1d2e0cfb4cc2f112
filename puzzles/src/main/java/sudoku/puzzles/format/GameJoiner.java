package sudoku.puzzles.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import sudoku.domain.grid.Candidate;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.Digits;

/**
 * Joins the grids that are one game: a puzzle and its {@code [State]}, a puzzle and its moves, or grids that end in
 * their marks. So a grid is held until what follows it is known.
 */
final class GameJoiner {
    private static final List<String> FORUM_TAGS = List.of("code", "quote", "pre", "spoiler", "b", "i", "tt", "hidden");

    private final Outlet outlet;
    private final List<Held> held = new ArrayList<>();
    private Section section = Section.NONE;
    private boolean sectioned;

    private enum Section {
        NONE,
        PUZZLE,
        STATE,
        UNKNOWN
    }

    private record Held(long line, Draft draft) {}

    GameJoiner(Outlet outlet) {
        this.outlet = outlet;
    }

    boolean isIdle() {
        return held.isEmpty() && !isSkipping();
    }

    boolean isSkipping() {
        return section == Section.UNKNOWN;
    }

    /** Whether the text is a section's heading or one of Simple Sudoku's moves. */
    static boolean isDirective(String text) {
        if (text.startsWith("[") && text.endsWith("]") && text.length() > 2 && text.length() < 40) {
            String word = text.substring(1, text.length() - 1).toLowerCase(Locale.ROOT);
            return Symbols.consistsOf(word, "abcdefghijklmnopqrstuvwxyz ")
                    && !FORUM_TAGS.contains(word)
                    && !Symbols.isAllCells(word);
        }
        return (text.startsWith("I") || text.startsWith("E"))
                && text.length() >= 3
                && text.length() <= 7
                && Symbols.consistsOf(text.substring(1), "0123456789");
    }

    void direct(Line line) {
        String text = line.text().strip();
        if (text.equalsIgnoreCase("[Puzzle]")) {
            flush();
            section = Section.PUZZLE;
            sectioned = true;
        } else if (text.equalsIgnoreCase("[State]")) {
            section = Section.STATE;
        } else if (text.startsWith("[")) {
            if (sectioned) {
                section = Section.UNKNOWN;
                outlet.warn(line.number(), new Refusal("section", text));
            }
        } else if (!held.isEmpty() && !isSkipping()) {
            release(1);
            move(line.number(), text, held.get(0).draft());
        }
    }

    private void move(long line, String move, Draft game) {
        int cell = Integer.parseInt(move.substring(1, 3));
        int digit = move.charAt(move.length() - 1) - '0';
        if (cell < Cells.COUNT && move.startsWith("I") && move.length() == 4 && !game.isGiven(cell)) {
            game.place(cell, digit);
        } else if (cell < Cells.COUNT && move.startsWith("E") && move.length() == 6 && digit > 0) {
            game.remove(Candidate.of(cell, digit));
        } else {
            held.clear();
            outlet.refuse(line, move, new Refusal("move", move));
        }
    }

    void grid(long line, Draft grid) {
        if (section == Section.STATE) {
            state(line, grid);
        } else if (grid.hasMarks() && !held.isEmpty() && grid.continues(last())) {
            marks(line, grid);
        } else {
            release(!held.isEmpty() && grid.continues(last()) ? 1 : 0);
            held.add(new Held(line, grid));
            if (grid.hasMarks()) {
                flush();
            }
        }
        section = Section.NONE;
    }

    private void state(long line, Draft state) {
        if (held.isEmpty()) {
            outlet.warn(line, new Refusal("state.skipped"));
            return;
        }
        release(1);
        Draft puzzle = held.remove(0).draft();
        if (state.continues(puzzle)) {
            outlet.accept(line, state.playedFrom(puzzle));
        } else {
            outlet.refuse(line, "[State]", new Refusal("state"));
        }
    }

    private void marks(long line, Draft marks) {
        // A grid of the current digits settles it: any other lone digit is a cell's last mark.
        if (held.size() == 2) {
            for (int cell = 0; cell < Cells.COUNT; cell++) {
                if (marks.digit(cell) != last().digit(cell)) {
                    marks.mark(cell, Digits.of(marks.digit(cell)));
                    marks.give(cell, 0);
                }
            }
        }
        Draft game = marks.playedFrom(held.get(0).draft());
        held.clear();
        outlet.accept(line, game);
    }

    private Draft last() {
        return held.get(held.size() - 1).draft();
    }

    void refuse(long line, String text, Refusal refusal) {
        if (section == Section.STATE && !held.isEmpty()) {
            held.remove(held.size() - 1);
        }
        flush();
        section = Section.NONE;
        outlet.refuse(line, text, refusal);
    }

    void warn(long line, Refusal doubt) {
        outlet.warn(line, doubt);
    }

    void flush() {
        release(0);
    }

    /** Passes on all but the newest few. */
    private void release(int keep) {
        while (held.size() > keep) {
            Held first = held.remove(0);
            outlet.accept(first.line(), first.draft());
        }
    }
}
