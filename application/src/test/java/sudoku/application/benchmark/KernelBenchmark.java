package sudoku.application.benchmark;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import sudoku.domain.generate.Attempt;
import sudoku.domain.generate.Generator;
import sudoku.domain.generate.Order;
import sudoku.domain.grid.Position;
import sudoku.domain.logic.Budget;
import sudoku.domain.rating.Rater;
import sudoku.domain.rating.Rating;
import sudoku.domain.search.BatchSolver;

/** Warm microseconds a puzzle on one thread. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class KernelBenchmark {
    private static final int BLOCK = 2048;

    @Param("")
    public String file;

    private final BatchSolver solver = BatchSolver.create();
    private final Generator generator = Generator.create();
    private final byte[] solutions = new byte[BLOCK];
    private List<Position> puzzles;
    private byte[] block;
    private int next;

    @Setup
    public void load() throws IOException {
        puzzles = Workload.of(file);
        StringBuilder lines = new StringBuilder();
        for (int i = 0; i < BLOCK; i++) {
            lines.append(puzzles.get((int) ((long) i * puzzles.size() / BLOCK)).line())
                    .append('\n');
        }
        block = lines.toString().getBytes(US_ASCII);
    }

    @Benchmark
    @OperationsPerInvocation(BLOCK)
    public byte[] solveScalar() {
        solver.solve(block.clone(), BLOCK, solutions);
        return solutions;
    }

    @Benchmark
    @OperationsPerInvocation(BLOCK)
    @Fork(value = 1, jvmArgsAppend = "--add-modules=jdk.incubator.vector")
    public byte[] solveWithVectors() {
        return solveScalar();
    }

    @Benchmark
    public Attempt generateMinimal() {
        return generator.attempt(Order.ANY.minimal(), 1, next++);
    }

    @Benchmark
    public Rating rate() {
        return Rater.create().rate(puzzles.get(next++ % puzzles.size()), Budget.unlimited());
    }
}
