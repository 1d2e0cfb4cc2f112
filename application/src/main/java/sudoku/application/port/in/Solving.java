package sudoku.application.port.in;

import java.util.List;
import java.util.Optional;
import sudoku.application.text.Message;
import sudoku.domain.grid.Position;
import sudoku.domain.search.Backtracker;
import sudoku.domain.search.BatchSolver;

/** Solving by search. */
public interface Solving {
    /** No solution, the only one, or two of several. */
    List<Position> solve(Position position);

    /** The one solution, or why there is none. A wrong entry is a mistake, and the givens are solved all the same. */
    Verdict verdict(Position position);

    /** The number of solutions, or {@code limit} if there are at least so many. */
    long count(Position position, long limit);

    /** Runs a textbook backtracker, which gives up early on a position that lacks exactly one solution. */
    Backtracker.Run backtrack(Position position, Backtracker.Method method, Backtracker.Trace trace);

    /** A solver of plain lines in blocks, for a batch of about so many puzzles; 0 if that is not known. */
    BatchSolver batch(long expected);

    /** How solving one position ended; the message is there for any status but {@link Status#OK}. */
    record Verdict(Status status, Optional<Position> solution, Optional<Message> message) {}
}
