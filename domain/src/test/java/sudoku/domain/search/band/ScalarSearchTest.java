package sudoku.domain.search.band;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import sudoku.domain.grid.Candidate;
import sudoku.domain.grid.Position;
import sudoku.domain.search.Grids;

/** Odd grids are answered at once. Work is counted in guesses, so the tests do not depend on the machine. */
class ScalarSearchTest {
    private static final int FEW_GUESSES = 2000;

    private final ScalarSearch search = new ScalarSearch();

    @Test
    void aHiddenContradictionIsFoundUnderEveryRelabelling() {
        for (int seed = 0; seed < 200; seed++) {
            assertAnsweredAtOnce(Grids.relabelled(Grids.HIDDEN_CONTRADICTION, seed), 0);
        }
    }

    @Test
    void sparseGridsShowTwoSolutionsUnderEveryRelabelling() {
        for (String line : Grids.SPARSE_WITH_MANY_SOLUTIONS) {
            for (int seed = 0; seed < 200; seed++) {
                assertAnsweredAtOnce(Grids.relabelled(line, seed), 2);
            }
        }
    }

    @Test
    void eightCellsCannotShareSevenCandidates() {
        List<Candidate> gone = new ArrayList<>();
        for (int cell = 72; cell < 80; cell++) {
            gone.add(Candidate.of(cell, 8));
            gone.add(Candidate.of(cell, 9));
        }
        assertAnsweredAtOnce(Position.EMPTY.eliminate(gone), 0);
    }

    /** Twelve cells in four boxes that three digits cannot fill, though each house alone can be filled. */
    @Test
    void aContradictionAcrossHousesIsFoundAmongUnrelatedPairs() {
        List<Candidate> gone = new ArrayList<>();
        for (int cell : new int[] {30, 40, 50, 33, 43, 53, 57, 67, 77, 62, 70, 78}) {
            for (int digit = 4; digit <= 9; digit++) {
                gone.add(Candidate.of(cell, digit));
            }
        }
        assertAnsweredAtOnce(Position.EMPTY.eliminate(gone), 0);
        for (int cell = 0; cell < 27; cell++) {
            for (int other = 2; other < 9; other++) {
                int row = cell / 9;
                gone.add(Candidate.of(cell, (cell + 3 * row + other) % 9 + 1));
            }
        }
        assertAnsweredAtOnce(Position.EMPTY.eliminate(gone), 0);
    }

    private void assertAnsweredAtOnce(Position position, int solutions) {
        search.load(position);
        assertThat(search.count(2)).as(position.line()).isEqualTo(solutions);
        assertThat(search.guesses()).as(position.line()).isLessThan(FEW_GUESSES);
    }
}
