package sudoku.puzzles.format;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import sudoku.application.puzzle.PlainLine;
import sudoku.application.puzzle.Puzzle;
import sudoku.application.puzzle.PuzzleSink;
import sudoku.application.text.Message;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.Clash;

/** The one way from the readers to the sink. It refuses repeated digits, and drops the solution that follows a puzzle. */
final class Outlet {
    private static final int LONGEST_EXCERPT = 120;

    private final PuzzleSink sink;
    private byte @Nullable [] previous;
    private boolean afterBrokenPuzzle;
    private long count;

    Outlet(PuzzleSink sink) {
        this.sink = sink;
    }

    /** Grows with each puzzle, good or bad. */
    long count() {
        return count;
    }

    /** Learns of a plain line that went straight to the sink. */
    void passed(byte[] line) {
        previous = line;
        afterBrokenPuzzle = false;
        count++;
    }

    void accept(long line, Draft draft) {
        byte[] cells = draft.line();
        if (draft.isFull() && !draft.hasEntries() && isSolution(line, cells)) {
            previous = null;
            afterBrokenPuzzle = false;
            return;
        }
        boolean plain = PlainLine.matches(cells, 0);
        if (plain && draft.isBare()) {
            sink.plainLine(cells, 0);
        } else {
            Puzzle puzzle = draft.puzzle();
            List<Clash> clashes = plain ? List.of() : puzzle.position().clashes();
            if (!clashes.isEmpty()) {
                refuse(line, new String(cells, StandardCharsets.US_ASCII), repeated(clashes.get(0)));
                afterBrokenPuzzle = !draft.isFull();
                return;
            }
            sink.puzzle(puzzle);
        }
        passed(cells);
    }

    private boolean isSolution(long line, byte[] full) {
        if (afterBrokenPuzzle) {
            warn(line, new Refusal("solution.skipped"));
            return true;
        }
        if (previous == null) {
            return false;
        }
        boolean unfinished = false;
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            if (previous[cell] < '1') {
                unfinished = true;
            } else if (previous[cell] != full[cell]) {
                return false;
            }
        }
        return unfinished;
    }

    private static Refusal repeated(Clash clash) {
        Message house = Refusal.TEXTS.message(
                clash.house().kind().name().toLowerCase(Locale.ROOT),
                clash.house().number());
        return new Refusal(
                "twice", clash.digit(), house, Cells.name(clash.firstCell()), Cells.name(clash.secondCell()));
    }

    void refuse(long line, String text, Refusal refusal) {
        sink.invalid(Symbols.excerpt(text, LONGEST_EXCERPT), placed(line, refusal));
        // In a list of full grids, a damaged one is no puzzle whose solution could follow.
        afterBrokenPuzzle = previous == null || PlainLine.matches(previous, 0);
        previous = null;
        count++;
    }

    /** Refuses the input as a whole. */
    void refuse(Refusal refusal) {
        sink.invalid("", refusal.reason());
    }

    void warn(long line, Refusal doubt) {
        sink.warning(placed(line, doubt));
    }

    private static Message placed(long line, Refusal refusal) {
        return Refusal.TEXTS.message("line", line, refusal.reason());
    }
}
