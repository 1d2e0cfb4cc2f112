package sudoku.domain.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import sudoku.domain.grid.Candidate;
import sudoku.domain.grid.Digits;
import sudoku.domain.grid.Position;

class SolverTest {
    private final Solver solver = Solver.create();

    @Provide
    Arbitrary<Position> grids() {
        return Grids.any();
    }

    @Property(tries = 200)
    void agreesWithTheTextbookOnSolutions(@ForAll("grids") Position position, @ForAll long seed) {
        List<Candidate> gone = new ArrayList<>();
        int[] candidates = new Random(seed).ints(20, 0, 729).toArray();
        for (int i = 0; i < Math.floorMod(seed, 20); i++) {
            gone.add(Candidate.of(candidates[i] / 9, candidates[i] % 9 + 1));
        }
        Position marked = position.eliminate(gone);
        List<Position> expected = textbookSolutions(marked, 30);
        List<Position> found = solver.solve(marked);

        assertThat(solver.count(marked, 30)).isEqualTo(expected.size());
        assertThat(found).hasSize(Math.min(2, expected.size())).doesNotHaveDuplicates();
        if (expected.size() < 30) {
            assertThat(expected).containsAll(found);
        }
    }

    @Property(tries = 100)
    void arraysGetTheAnswersOfPositions(@ForAll("grids") Position position) {
        List<Position> solutions = solver.solve(position);
        int[] digits = position.digits();
        assertThat(solver.count(digits, 50)).isEqualTo(solver.count(position, 50));
        assertThat(solver.complete(digits)).isEqualTo(!solutions.isEmpty());
        assertThat(Position.of(digits).isFull()).isEqualTo(!solutions.isEmpty());
        for (int cell = 0; cell < 81 && !solutions.isEmpty(); cell += 7) {
            Position without = position.eliminate(List.of(Candidate.of(cell, digits[cell])));
            assertThat(solver.hasSolutionWithout(position.digits(), cell, digits[cell]))
                    .isEqualTo(position.digit(cell) == 0 && textbook(without).isPresent());
        }
    }

    @Test
    void everyRepeatedDigitLeavesNoSolution() {
        for (int first = 0; first < 81; first++) {
            for (int second = 0; second < first; second++) {
                int[] digits = new int[81];
                digits[first] = 5;
                digits[second] = 5;
                int expected = Position.of(digits).clashes().isEmpty() ? 1 : 0;
                assertThat(solver.count(digits, 1)).isEqualTo(expected);
                assertThat(solver.count(Position.of(digits), 1)).isEqualTo(expected);
            }
        }
    }

    @Test
    void aFullGridIsItsOwnSolution() {
        Position full = solver.solve(Position.parse(Grids.HARD)).get(0);
        assertThat(solver.solve(full)).containsExactly(full);
    }

    @Test
    void refusesWhatIsNoGrid() {
        int[] digits = new int[81];
        digits[80] = 10;
        assertThatIllegalArgumentException().isThrownBy(() -> solver.count(digits, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> solver.count(new int[80], 1));
    }

    /** Splits on a cell's candidates wherever the textbook solver says that a solution is left. */
    private static List<Position> textbookSolutions(Position position, int limit) {
        List<Position> all = new ArrayList<>();
        Optional<Position> first = textbook(position);
        if (first.isEmpty()) {
            return all;
        }
        all.add(first.get());
        Position agreed = position;
        for (int cell : position.blanks().toArray()) {
            int digit = first.get().digit(cell);
            if (all.size() < limit && Digits.count(agreed.candidates(cell)) > 1) {
                all.addAll(textbookSolutions(agreed.eliminate(List.of(Candidate.of(cell, digit))), limit - all.size()));
            }
            agreed = agreed.place(cell, digit);
        }
        return all;
    }

    private static Optional<Position> textbook(Position position) {
        return Backtracker.run(position, Backtracker.Method.FEWEST, Long.MAX_VALUE, Backtracker.Trace.NONE)
                .solution();
    }
}
