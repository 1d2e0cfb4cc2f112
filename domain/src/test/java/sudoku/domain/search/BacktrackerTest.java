package sudoku.domain.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.domain.grid.Position;
import sudoku.domain.search.Backtracker.Method;
import sudoku.domain.search.Backtracker.Run;
import sudoku.domain.search.Backtracker.Trace;

class BacktrackerTest {
    private static final Position LESSON = Position.parse(Grids.LESSON);

    @ParameterizedTest
    @CsvSource({"FEWEST, 75", "SEQUENTIAL, 1546"})
    void countsOneCallForEachCellChosen(Method method, long calls) {
        Run run = Backtracker.run(LESSON, method, calls, Trace.NONE);
        assertThat(run.calls()).isEqualTo(calls);
        assertThat(run.finished()).isTrue();
        assertThat(run.solution()).contains(Solver.create().solve(LESSON).get(0));
    }

    @Test
    void stopsAtItsLimit() {
        Run run = Backtracker.run(LESSON, Method.FEWEST, 74, Trace.NONE);
        assertThat(run.finished()).isFalse();
        assertThat(run.calls()).isEqualTo(74);
        assertThat(run.solution()).isEmpty();
    }

    @Test
    void replayingTheTraceGivesTheSolution() {
        Deque<Position> path = new ArrayDeque<>();
        path.push(LESSON);
        Run run = Backtracker.run(LESSON, Method.FEWEST, 100, new Trace() {
            @Override
            public void tried(int depth, int cell, int digit, int legal) {
                assertThat(depth).isEqualTo(path.size() - 1);
                assertThat(legal).isEqualTo(path.element().candidates(cell));
                path.push(path.element().place(cell, digit));
            }

            @Override
            public void stuck(int depth, int cell) {
                assertThat(path.element().candidates(cell)).isZero();
            }

            @Override
            public void undone(int depth, int cell, int digit) {
                assertThat(path.pop().digit(cell)).isEqualTo(digit);
            }
        });
        assertThat(run.solution()).contains(path.element());
    }
}
