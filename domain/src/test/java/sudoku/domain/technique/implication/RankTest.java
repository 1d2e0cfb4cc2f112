package sudoku.domain.technique.implication;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RankTest {
    @Test
    void aChainGainsATenthForEachBoundThatItsLengthLessTwoExceeds() {
        int[] bounds = {4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512};
        for (int length = 1; length < 700; length++) {
            int nodes = length - 2;
            long exceeded = IntStream.of(bounds).filter(bound -> nodes > bound).count();

            assertThat(Rank.lengthBonus(length)).as("length %d", length).isEqualTo(exceeded);
        }
    }

    @Test
    void noChainBeyondTheLongestRivalCanWin() {
        for (int length = 4; length < 200; length++) {
            long rank = Rank.of(70, length, Form.CHAIN, 1);
            for (int base : new int[] {65, 66, 70}) {
                int tooLong = Rank.longestRival(rank, base) + 1;

                assertThat(Rank.of(base, tooLong, Form.X_CYCLE, 0)).isGreaterThan(rank);
            }
        }
    }
}
