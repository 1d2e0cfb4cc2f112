package sudoku.domain.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import sudoku.domain.generate.Generator;

class PositionTest {
    @Property(seed = "1", tries = 50)
    void candidatesPlacesAndTextAgreeAfterAnyMoves(@ForAll long seed) {
        Random random = new Random(seed);
        Position position = Generator.minimal(seed);
        for (int move = 0; move < 100; move++) {
            Candidate pick = Candidate.at(random.nextInt(Candidate.COUNT));
            if (position.isOpen(pick)) {
                position = random.nextBoolean()
                        ? position.place(pick.cell(), pick.digit())
                        : position.eliminate(List.of(pick));
            }
        }
        for (int index = 0; index < Candidate.COUNT; index++) {
            Candidate candidate = Candidate.at(index);
            boolean open = Digits.contains(position.candidates(candidate.cell()), candidate.digit());
            assertThat(position.places(candidate.digit()).contains(candidate.cell()))
                    .isEqualTo(open);
            assertThat(open && Cells.peers(candidate.cell()).intersects(position.cellsHolding(candidate.digit())))
                    .isFalse();
        }
        assertThat(Position.parse(position.toString())).isEqualTo(position);
        assertThat(position.puzzle()).isEqualTo(Generator.minimal(seed));
    }

    @Test
    void placingLeavesTheOldPositionAsItWas() {
        Position placed = Position.EMPTY.place(0, 5);
        assertThat(placed.isOpen(1, 5)).isFalse();
        assertThat(Position.EMPTY.isOpen(1, 5)).isTrue();
    }

    @Test
    void aRepeatedDigitIsOneClashEvenInTwoHouses() {
        assertThat(Position.parse("55" + ".".repeat(79)).clashes()).hasSize(1);
    }

    @Test
    void refusesTextOfTheWrongLength() {
        assertThatThrownBy(() -> Position.parse("123")).hasMessageContaining("81");
    }

    @Test
    void namesTheCharacterThatIsNoCell() {
        assertThatThrownBy(() -> Position.parse("..x" + ".".repeat(78))).hasMessage("Character 3 is no cell: x");
        assertThatThrownBy(() -> Position.parse(".".repeat(81) + "+")).hasMessage("Character 82 is no cell: +");
    }

    @Test
    void entriesAreTheDigitsThatAreNoGivens() {
        assertThat(Position.parse("1+2" + ".".repeat(79)).place(5, 3).entries()).isEqualTo(CellSet.of(1, 5));
    }

    @Test
    void refusesToPlaceWhatIsNoDigit() {
        assertThatThrownBy(() -> Position.EMPTY.place(0, 0)).isInstanceOf(IllegalArgumentException.class);
    }
}
