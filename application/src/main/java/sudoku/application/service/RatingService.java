package sudoku.application.service;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import sudoku.application.port.in.Ratings;
import sudoku.application.port.in.Status;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.Digits;
import sudoku.domain.grid.Position;
import sudoku.domain.logic.Budget;
import sudoku.domain.logic.OverBudgetException;
import sudoku.domain.rating.Rater;
import sudoku.domain.rating.Rating;
import sudoku.domain.search.Solver;

/** Rates the positions that have one solution, and lends idle cores to the hardest. */
public final class RatingService implements Ratings {
    /** About an hour of one core. */
    private static final long ALLOWANCE = 100_000_000_000L;

    private final AtomicInteger busyThreads = new AtomicInteger();

    public RatingService() {}

    @Override
    public Result rate(Position position) {
        return rate(position, Runtime.getRuntime().availableProcessors(), done -> {});
    }

    @Override
    public Result rate(Position position, int threads, DoubleConsumer progress) {
        Solver solver = Solver.create();
        int solutions = solver.solve(position).size();
        if (solutions > 1) {
            return new Result(Status.MULTIPLE_SOLUTIONS, Optional.empty());
        }
        if (solutions == 0) {
            boolean isPuzzleSound = solver.solve(position.puzzle()).size() == 1;
            return new Result(isPuzzleSound ? Status.MISTAKE : Status.NO_SOLUTION, Optional.empty());
        }
        double atStart = openCandidates(position);
        Rater rater = Rater.create()
                .helpedBy(task -> runIfIdle(task, threads), threads - 1)
                .watchedBy(reached -> progress.accept(1 - openCandidates(reached) / atStart));
        busyThreads.incrementAndGet();
        try {
            Optional<Rating> rating = rater.rateUpTo(position, Integer.MAX_VALUE, Budget.of(ALLOWANCE));
            return new Result(
                    rating.isEmpty() ? Status.OVER_BUDGET : position.isFull() ? Status.SOLVED : Status.OK, rating);
        } catch (OverBudgetException e) {
            return new Result(Status.OVER_BUDGET, Optional.empty());
        } finally {
            busyThreads.decrementAndGet();
        }
    }

    private void runIfIdle(Runnable task, int threads) {
        if (busyThreads.getAndUpdate(busy -> busy < threads ? busy + 1 : busy) >= threads) {
            return;
        }
        Thread helper = new Thread(
                () -> {
                    try {
                        task.run();
                    } finally {
                        busyThreads.decrementAndGet();
                    }
                },
                "rating-helper");
        helper.setDaemon(true);
        helper.start();
    }

    private static int openCandidates(Position position) {
        int count = 0;
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            count += Digits.count(position.candidates(cell));
        }
        return count;
    }
}
