package sudoku.domain.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CellSetTest {
    @Property(seed = "1", tries = 200)
    void behavesLikeASetOfNumbers(
            @ForAll Set<@IntRange(max = 80) Integer> left, @ForAll Set<@IntRange(max = 80) Integer> right) {
        CellSet one = of(left);
        CellSet other = of(right);
        assertThat(one.size()).isEqualTo(left.size());
        assertThat(one.and(other).toArray())
                .isEqualTo(all().filter(left::contains).filter(right::contains).toArray());
        assertThat(one.or(other).toArray())
                .isEqualTo(
                        all().filter(c -> left.contains(c) || right.contains(c)).toArray());
        assertThat(one.minus(other).toArray())
                .isEqualTo(all().filter(c -> left.contains(c) && !right.contains(c))
                        .toArray());
        assertThat(one.containsAll(other)).isEqualTo(left.containsAll(right));
    }

    @Test
    void everyCellHasTwentyPeersWhoSeeItBack() {
        all().forEach(cell -> {
            assertThat(Cells.peers(cell).size()).isEqualTo(20);
            assertThat(Cells.peers(cell).commonPeers()).isEqualTo(CellSet.of(cell));
        });
    }

    private static IntStream all() {
        return IntStream.range(0, Cells.COUNT);
    }

    private static CellSet of(Set<Integer> cells) {
        return CellSet.of(cells.stream().mapToInt(cell -> cell).toArray());
    }
}
