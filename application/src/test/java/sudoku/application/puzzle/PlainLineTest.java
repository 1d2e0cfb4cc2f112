package sudoku.application.puzzle;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sudoku.domain.generate.Generator;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.Position;
import sudoku.domain.search.Solver;

class PlainLineTest {
    @Test
    void readsAPuzzleAnywhereInABuffer() {
        Position puzzle = Generator.minimal(1);
        byte[] text = ("x\n" + puzzle.line().replace('.', '0')).getBytes(US_ASCII);
        assertThat(PlainLine.matches(text, 2)).isTrue();
        assertThat(PlainLine.position(text, 2)).isEqualTo(puzzle);
    }

    @Test
    void refusesADigitRepeatedInAnyHouse() {
        for (int first = 0; first < 81; first++) {
            for (int second = 0; second < first; second++) {
                byte[] text = ".".repeat(81).getBytes(US_ASCII);
                text[first] = (byte) ('1' + (first + second) % 9);
                text[second] = text[first];
                assertThat(PlainLine.matches(text, 0)).isEqualTo(!Cells.see(first, second));
            }
        }
    }

    @Test
    void refusesEveryForeignByteAndAZeroAmongDots() {
        for (int value = 0; value < 256; value++) {
            byte[] text = ".".repeat(81).getBytes(US_ASCII);
            text[value % 81] = (byte) value;
            assertThat(PlainLine.matches(text, 0)).isEqualTo(".123456789".indexOf(value) >= 0);
        }
        assertThat(PlainLine.matches("x".repeat(81).getBytes(US_ASCII), 0)).isFalse();
        assertThat(PlainLine.matches("9".repeat(81).getBytes(US_ASCII), 0)).isFalse();
    }

    @Test
    void refusesAFullGridWhichMayBeThePreviousPuzzlesSolution() {
        String full = Solver.create().solve(Generator.minimal(1)).get(0).line();
        assertThat(PlainLine.matches(full.getBytes(US_ASCII), 0)).isFalse();
    }
}
