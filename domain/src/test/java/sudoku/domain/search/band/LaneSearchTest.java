package sudoku.domain.search.band;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sudoku.domain.grid.Position;
import sudoku.domain.search.Grids;
import sudoku.domain.search.Solver;

/** The vector search gives the scalar solver's answers. The build starts these tests with the vector module. */
class LaneSearchTest {
    private LaneSearch search;

    @BeforeEach
    void createSearch() {
        assumeTrue(ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent());
        search = LaneSearch.create(new ScalarSearch()).orElseThrow();
    }

    @Test
    void agreesOnGridsOfEveryKindInOneBlock() {
        List<Position> grids = new ArrayList<>();
        for (int seed = 0; seed < 1500; seed++) {
            grids.add(Grids.damaged(seed));
            if (seed % 50 == 0) {
                grids.add(Grids.relabelled(Grids.HARD, seed));
                grids.add(Grids.relabelled(Grids.HIDDEN_CONTRADICTION, seed));
                grids.add(Grids.relabelled(Grids.SPARSE_WITH_MANY_SOLUTIONS.get(seed % 3), seed));
            }
        }
        assertAgrees(grids);
        assertAgrees(grids.subList(7, 10));
        assertAgrees(List.of());
    }

    @Test
    void checksEveryHouseOfAFullGrid() {
        int[] solution =
                Solver.create().solve(Position.parse(Grids.HARD)).get(0).digits();
        List<Position> grids = new ArrayList<>();
        for (int first = 0; first < 81; first++) {
            for (int second = 0; second <= first; second++) {
                int[] swapped = solution.clone();
                swapped[first] = solution[second];
                swapped[second] = solution[first];
                grids.add(Position.of(swapped));
            }
        }
        assertAgrees(grids);
    }

    private void assertAgrees(List<Position> grids) {
        StringBuilder text = new StringBuilder();
        grids.forEach(grid -> text.append(grid.line()).append('\n'));
        byte[] block = text.toString().getBytes(US_ASCII);
        byte[] found = new byte[grids.size()];
        search.solveInPlace(block, 82, 0, grids.size(), found);
        Solver solver = Solver.create();
        for (int i = 0; i < grids.size(); i++) {
            List<Position> solutions = solver.solve(grids.get(i));
            Position expected = solutions.size() == 1 ? solutions.get(0) : grids.get(i);
            assertThat((int) found[i]).as(grids.get(i).line()).isEqualTo(solutions.size());
            assertThat(new String(block, 82 * i, 82, US_ASCII)).isEqualTo(expected.line() + '\n');
        }
    }
}
