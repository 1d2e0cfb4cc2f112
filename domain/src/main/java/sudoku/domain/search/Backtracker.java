package sudoku.domain.search;

import java.util.Optional;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.Digits;
import sudoku.domain.grid.Position;

/**
 * The textbook recursion, for learners and as a reference for the fast solver: choose a blank cell, try its legal digits
 * in ascending order, and take a digit back when it leads nowhere. It stops at the first solution.
 */
public final class Backtracker {
    /** How the next cell is chosen. More may be added. */
    public enum Method {
        /** The cell with the fewest legal digits; of several, the first when scanning column by column. */
        FEWEST,
        /** The first blank cell, row by row. */
        SEQUENTIAL
    }

    /** Is told each move as it is made. The depth is the number of tried digits that stand before the move. */
    public interface Trace {
        /** Ignores every move. */
        Trace NONE = new Trace() {};

        /** A digit is tried; {@code legal} is the {@link Digits} mask of all that the cell allows. */
        default void tried(int depth, int cell, int digit, int legal) {}

        /** The chosen cell allows no digit. */
        default void stuck(int depth, int cell) {}

        /** A digit is taken back. */
        default void undone(int depth, int cell, int digit) {}
    }

    /** How a search ended. */
    public static final class Run {
        private final Optional<Position> solution;
        private final long calls;
        private final boolean finished;

        private Run(Optional<Position> solution, long calls, boolean finished) {
            this.solution = solution;
            this.calls = calls;
            this.finished = finished;
        }

        /** The first solution, if one was reached. */
        public Optional<Position> solution() {
            return solution;
        }

        /** One for each cell chosen. */
        public long calls() {
            return calls;
        }

        /** False if the search was stopped at its limit of calls. */
        public boolean finished() {
            return finished;
        }
    }

    private static final int NO_CELL = -1;

    private final Method method;
    private final long mostCalls;
    private final Trace trace;
    private final int[] digits;
    private final int[] legal = new int[Cells.COUNT];
    private final int[][] peers = new int[Cells.COUNT][];
    private long calls;
    private boolean stopped;

    private Backtracker(Position position, Method method, long mostCalls, Trace trace) {
        this.method = method;
        this.mostCalls = mostCalls;
        this.trace = trace;
        this.digits = position.digits();
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            legal[cell] = position.candidates(cell);
            peers[cell] = Cells.peers(cell).and(position.blanks()).toArray();
        }
    }

    /** Searches within the position's open candidates, for at most so many calls. */
    public static Run run(Position position, Method method, long mostCalls, Trace trace) {
        Backtracker search = new Backtracker(position, method, mostCalls, trace);
        boolean solved = position.clashes().isEmpty() && search.fill(0, 0);
        Optional<Position> solution =
                solved ? Optional.of(Position.of(search.digits, position.givens())) : Optional.empty();
        return new Run(solution, search.calls, !search.stopped);
    }

    private boolean fill(int depth, int previous) {
        int cell = method == Method.FEWEST ? cellWithFewest() : blankFrom(previous);
        if (cell == NO_CELL) {
            return true;
        }
        if (calls >= mostCalls) {
            stopped = true;
            return false;
        }
        calls++;
        if (legal[cell] == 0) {
            trace.stuck(depth, cell);
        }
        for (int rest = legal[cell]; rest != 0; rest &= rest - 1) {
            int digit = Digits.first(rest);
            trace.tried(depth, cell, digit, legal[cell]);
            int affected = place(cell, digit);
            if (fill(depth + 1, cell)) {
                return true;
            }
            if (stopped) {
                return false;
            }
            takeBack(cell, digit, affected);
            trace.undone(depth, cell, digit);
        }
        return false;
    }

    private int blankFrom(int start) {
        for (int cell = start; cell < Cells.COUNT; cell++) {
            if (digits[cell] == 0) {
                return cell;
            }
        }
        return NO_CELL;
    }

    private int cellWithFewest() {
        int best = NO_CELL;
        for (int column = 0; column < 9; column++) {
            for (int cell = column; cell < Cells.COUNT; cell += 9) {
                if (digits[cell] == 0 && (best == NO_CELL || Digits.count(legal[cell]) < Digits.count(legal[best]))) {
                    best = cell;
                }
            }
        }
        return best;
    }

    /** Only the cell's peers are looked at again. Returns those that lost the digit, as places in its list of peers. */
    private int place(int cell, int digit) {
        digits[cell] = digit;
        int affected = 0;
        for (int i = 0; i < peers[cell].length; i++) {
            int peer = peers[cell][i];
            if (digits[peer] == 0 && Digits.contains(legal[peer], digit)) {
                legal[peer] &= ~Digits.of(digit);
                affected |= 1 << i;
            }
        }
        return affected;
    }

    private void takeBack(int cell, int digit, int affected) {
        digits[cell] = 0;
        for (int rest = affected; rest != 0; rest &= rest - 1) {
            legal[peers[cell][Integer.numberOfTrailingZeros(rest)]] |= Digits.of(digit);
        }
    }
}
