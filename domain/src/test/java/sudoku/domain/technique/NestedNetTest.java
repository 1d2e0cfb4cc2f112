package sudoku.domain.technique;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import sudoku.domain.grid.Candidate;
import sudoku.domain.grid.Position;
import sudoku.domain.step.Step;

/** A sketch on an empty board leaves a nested net far too much to try, so these are positions of real puzzles. */
class NestedNetTest {
    private static final Position STUCK = Position.parse(
            "..6.+8...+98....9..1.+9...+68.5.5.498.3.2+8+3..5+49..4+9.3+2+5+1+8...+863+9.4..8+9.....9..25.1+8."
                    + " r8c1-16 r8c2-1 r8c7-3 r9c2-7 r9c9-7");
    private static final Candidate WRONG = Candidate.parse("r3c4-1");

    @Test
    void refutesWithInnerArgumentsWhatAPlainNetCannot() {
        assertThat(against("forcing-net", STUCK)).isEmpty();
        assertThat(against("nested-net", STUCK)).singleElement().satisfies(step -> {
            assertThat(step.arguments().get(0).depth()).isEqualTo(2);
            assertThat(step.truths().stream().map(Object::toString))
                    .containsExactlyInAnyOrder("1r5", "3r3", "4b2", "4c1", "7r9", "7b9", "7r3", "r8c5");
        });
    }

    @Test
    void doesNotNestWhereAPlainNetIsEnough() {
        Position easier = STUCK.eliminate(List.of(Candidate.parse("r8c5-4")));

        assertThat(against("forcing-net", easier)).hasSize(1);
        assertThat(against("nested-net", easier)).isEmpty();
    }

    private static List<Step> against(String id, Position position) {
        return TechniqueChecks.provedSteps(id, position).stream()
                .filter(step -> step.eliminations().contains(WRONG))
                .toList();
    }
}
