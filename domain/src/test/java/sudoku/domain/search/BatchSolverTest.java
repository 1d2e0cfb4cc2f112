package sudoku.domain.search;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sudoku.domain.grid.Position;

class BatchSolverTest {
    @Test
    void writesOnlySolutionsOverTheirPuzzles() {
        String unsolved = Grids.HIDDEN_CONTRADICTION + '\n' + ".".repeat(81) + '\n';
        String solution =
                Solver.create().solve(Position.parse(Grids.LESSON)).get(0).line();
        String beyondCount = Grids.HARD + '\n';
        byte[] block = ((Grids.LESSON + '\n').repeat(300) + unsolved + beyondCount).getBytes(US_ASCII);
        byte[] solutions = new byte[302];

        BatchSolver.create().solve(block, 302, solutions);

        assertThat(new String(block, US_ASCII)).isEqualTo((solution + '\n').repeat(300) + unsolved + beyondCount);
        assertThat(solutions).startsWith(1, 1).endsWith(1, 0, 2);
    }
}
