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
    private final VectorTrial trial = new VectorTrial(System::nanoTime);
    private final Queue<Worker> idle = new ConcurrentLinkedQueue<>();

    private BatchSolver(Runnable loadVectorModule) {
        this.loadVectorModule = loadVectorModule;
    }

    public static BatchSolver create() {
        return new BatchSolver(() -> {});
    }

    /** For a program that can load the vector module late: the action is run only once a batch has proved long. */
    public static BatchSolver create(Runnable loadVectorModule) {
        return new BatchSolver(loadVectorModule);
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
                for (int i = from; i < Math.min(from + SLICE, count); i++) {
                    solutions[i] = (byte) scalar.solveInPlace(block, i * STRIDE);
                }
                trial.afterWork(System.nanoTime() - start, this);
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
