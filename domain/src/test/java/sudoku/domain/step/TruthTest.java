package sudoku.domain.step;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import org.junit.jupiter.api.Test;
import sudoku.domain.grid.House;

class TruthTest {
    @Test
    void housesCountFromZeroAndAreNamedFromOne() {
        assertThat(Truth.of(9, House.row(8))).hasToString("9r9");
        assertThat(Truth.of(1, House.column(0))).hasToString("1c1");
        assertThat(Truth.of(80)).hasToString("r9c9");
    }

    @Test
    void aNumberOneOffIsRefusedRatherThanTakenForItsNeighbour() {
        assertThatIndexOutOfBoundsException().isThrownBy(() -> House.row(9));
        assertThatIndexOutOfBoundsException().isThrownBy(() -> House.column(9));
        assertThatIndexOutOfBoundsException().isThrownBy(() -> House.box(-1));
        assertThatIndexOutOfBoundsException().isThrownBy(() -> Truth.of(0, House.row(1)));
        assertThatIndexOutOfBoundsException().isThrownBy(() -> Truth.of(81));
    }
}
