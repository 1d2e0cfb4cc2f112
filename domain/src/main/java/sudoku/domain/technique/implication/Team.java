package sudoku.domain.technique.implication;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import sudoku.domain.logic.Budget;

/**
 * Shares tasks between the calling thread and any helpers that turn up. The caller takes tasks like the rest, so it
 * never waits for a helper that has not started, and the work charged is the same whoever does it.
 */
final class Team {
    /** Something to do with the prober of whichever thread takes it. Returns the work done. */
    @FunctionalInterface
    interface Task {
        long run(Prober prober);
    }

    private final Memo memo;
    private final Executor executor;
    private final int helpers;
    private final Queue<Prober> idle = new ConcurrentLinkedQueue<>();

    Team(Memo memo, Executor executor, int helpers) {
        this.memo = memo;
        this.executor = executor;
        this.helpers = helpers;
    }

    static Team alone(Memo memo) {
        return new Team(memo, Runnable::run, 0);
    }

    void complete(List<Task> tasks, Prober own, Budget budget) {
        Queue<Task> waiting = new ConcurrentLinkedQueue<>(tasks);
        BlockingQueue<FutureTask<Long>> helped = new LinkedBlockingQueue<>();
        try {
            for (int i = 0; i < helpers; i++) {
                executor.execute(() -> help(waiting, helped));
            }
            for (int left = tasks.size(); left > 0; left--) {
                Task task = waiting.poll();
                budget.spend(task != null ? task.run(own) : helped.take().get());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        } finally {
            waiting.clear();
        }
    }

    private void help(Queue<Task> waiting, Queue<FutureTask<Long>> helped) {
        Prober rested = idle.poll();
        Prober prober = rested != null ? rested : new Prober(memo);
        for (Task next = waiting.poll(); next != null; next = waiting.poll()) {
            Task task = next;
            FutureTask<Long> outcome = new FutureTask<>(() -> task.run(prober));
            outcome.run();
            helped.add(outcome);
        }
        idle.add(prober);
    }
}
