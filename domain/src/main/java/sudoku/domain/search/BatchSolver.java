package sudoku.domain.search;

import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;
import sudoku.domain.grid.Cells;
import sudoku.domain.search.band.LaneSearch;
import sudoku.domain.search.band.ScalarSearch;
import sudoku.domain.search.band.VectorTrial;

/**
 * Solves blocks of puzzles as text, with no object for a puzzle. Any number of threads may share an instance.
 *
 * <p>Where the JVM has the module {@code jdk.incubator.vector}, a long batch moves on to solving 32 puzzles at a time,
 * if that is measured to be faster. The answers are the same either way.
 */
public final class BatchSolver {
    /** The bytes of one puzzle in a block: 81 cells, and one that is left alone, such as a line feed. */
    public static final int STRIDE = Cells.COUNT + 1;

    /** Puzzles between two looks at the vector trial. */
    private static final int SLICE = 128;

    private final Runnable loadVectorModule;
    private final VectorTrial trial;
    private final Queue<Worker> idle = new ConcurrentLinkedQueue<>();

    private BatchSolver(long expected, Runnable loadVectorModule) {
        this.trial = new VectorTrial(System::nanoTime, expected);
        this.loadVectorModule = loadVectorModule;
    }

    public static BatchSolver create() {
        return new BatchSolver(0, () -> {});
    }

    /**
     * A solver for one batch, in a program that can load the vector module late.
     *
     * @param expected about how many puzzles will come, or 0 if that is not known; it only affects speed
     * @param loadVectorModule is run only once the batch has proved long
     */
    public static BatchSolver create(long expected, Runnable loadVectorModule) {
        return new BatchSolver(expected, loadVectorModule);
    }

    /**
     * Writes each puzzle's only solution over it, and leaves other puzzles as they are.
     *
     * @param block puzzles of {@link #STRIDE} bytes, whose cells must be ASCII digits, or {@code .} for a blank
     * @param solutions receives for each puzzle 0, 1, or 2 for several
     */
    public void solve(byte[] block, int count, byte[] solutions) {
        Objects.checkFromIndexSize(0, count, Math.min(solutions.length, block.length / STRIDE));
        Worker spare = idle.poll();
        Worker worker = spare == null ? new Worker() : spare;
        worker.solve(block, count, solutions);
        idle.add(worker);
    }

    /** The searches of one thread. */
    private final class Worker implements VectorTrial.Contestants {
        private final ScalarSearch scalar = new ScalarSearch();
        private final int[] emptyGrid = new int[Cells.COUNT];
        private @Nullable LaneSearch lanes;

        void solve(byte[] block, int count, byte[] solutions) {
            for (int from = 0; from < count; from += SLICE) {
                if (trial.isWon() && prepareVectors() && lanes != null) {
                    lanes.solveInPlace(block, STRIDE, from, count, solutions);
                    return;
                }
                long start = System.nanoTime();
                int to = Math.min(from + SLICE, count);
                for (int i = from; i < to; i++) {
                    solutions[i] = (byte) scalar.solveInPlace(block, i * STRIDE);
                }
                trial.afterWork(to - from, System.nanoTime() - start, this);
            }
        }

        @Override
        public boolean prepareVectors() {
            if (lanes == null) {
                loadVectorModule.run();
                lanes = LaneSearch.create(scalar).orElse(null);
            }
            return lanes != null;
        }

        @Override
        public void sweep() {
            Objects.requireNonNull(lanes).idleSweep();
        }

        @Override
        public void fillEmptyGrid() {
            scalar.load(emptyGrid);
            scalar.next();
        }
    }
}
