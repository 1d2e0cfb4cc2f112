package sudoku.application.benchmark;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;
import sudoku.application.port.in.Generating;
import sudoku.application.port.in.HintOptions;
import sudoku.application.port.in.Hinting;
import sudoku.application.service.GeneratingService;
import sudoku.application.service.HintingService;
import sudoku.application.text.Language;
import sudoku.application.wording.Wording;
import sudoku.domain.generate.Order;
import sudoku.domain.generate.Symmetry;
import sudoku.domain.grid.Position;
import sudoku.domain.logic.Hint;
import sudoku.domain.rating.Level;
import sudoku.domain.step.StepAt;

/** How long a player waits, warm and in a 512 MB heap, as percentiles. */
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 1, time = 5)
@Fork(
        value = 1,
        jvmArgsAppend = {"-Xmx512m", "-XX:+UseSerialGC"})
public class LatencyBenchmark {
    /** Every position on the puzzles' paths that has no single, as a player has it: digits, and no eliminations. */
    @State(Scope.Thread)
    public static class Stuck {
        @Param("")
        public String file;

        final Hinting hinting = new HintingService();
        final List<Position> positions = new ArrayList<>();
        int next;

        @Setup
        public void load() throws IOException {
            for (Position puzzle : Workload.of(file)) {
                for (Hint hint : hinting.explain(puzzle, HintOptions.DEFAULT).hints()) {
                    Position plain = Position.of(hint.start().digits(), puzzle.givens());
                    if (hinting.hint(plain, HintOptions.DEFAULT.limitedTo(List.of()))
                            .hints()
                            .isEmpty()) {
                        positions.add(plain);
                    }
                }
            }
            Collections.shuffle(positions, new Random(1));
        }
    }

    /** The level of a new game. */
    @State(Scope.Thread)
    public static class Wanted {
        @Param({"EASY", "MEDIUM", "HARD", "DIABOLICAL"})
        public Level level;

        final Generating generating = new GeneratingService(List::of);
        long seed;
    }

    @Benchmark
    @Measurement(iterations = 1, time = 60)
    public void hint(Stuck stuck, Blackhole sink) {
        Position position = stuck.positions.get(stuck.next++ % stuck.positions.size());
        for (StepAt at : stuck.hinting.hint(position, HintOptions.DEFAULT).steps()) {
            sink.consume(Wording.in(Language.EN).explain(at.position(), at.step()));
        }
    }

    @Benchmark
    @Measurement(iterations = 1, time = 5)
    public void newGame(Wanted wanted, Blackhole sink) {
        Order order = Order.ANY.atLevel(wanted.level).withSymmetry(Symmetry.ROTATE180);
        wanted.generating.generate(order, 1, wanted.seed++, Generating.DEFAULT_TRIES, 1, sink::consume);
    }
}
