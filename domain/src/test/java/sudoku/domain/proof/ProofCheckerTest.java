package sudoku.domain.proof;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import sudoku.domain.generate.Generator;
import sudoku.domain.grid.Candidate;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.House;
import sudoku.domain.grid.Position;
import sudoku.domain.search.Solver;
import sudoku.domain.step.Step;
import sudoku.domain.step.Truth;
import sudoku.domain.technique.TechniqueChecks;

class ProofCheckerTest {
    private static final Position STUCK =
            Position.parse(".7.9...14.4571.9361....4.279.....7.35...87492..7...6.178..2.1.5..25713..351...27.");

    private static Step.Builder pointing() {
        return Step.builder("pointing").truth(Truth.of(8, House.box(5)));
    }

    @Test
    void provesPointing() {
        assertThat(ProofChecker.proves(
                        STUCK, pointing().eliminate(Candidate.parse("r8c8-8")).build()))
                .isTrue();
    }

    @Test
    void refusesWhatDoesNotFollowIsNotOpenOrIsMissing() {
        assertThat(ProofChecker.proves(
                        STUCK, pointing().eliminate(Candidate.parse("r8c9-8")).build()))
                .isFalse();
        assertThat(ProofChecker.proves(
                        STUCK, pointing().eliminate(Candidate.parse("r1c8-8")).build()))
                .isFalse();
        assertThat(ProofChecker.proves(STUCK, pointing().build())).isFalse();
    }

    @Test
    void refusesAPatternThatIsNotDeadly() {
        Step.Builder step = pointing().eliminate(Candidate.parse("r8c8-8"));
        for (String cell : List.of("r4c2", "r4c4", "r6c2")) {
            step.deadly(Cells.parse(cell), 0b110);
        }
        assertThat(ProofChecker.fault(STUCK, step.build())).contains("the pattern is not deadly");
    }

    @Property(tries = 25, seed = "2")
    void aCorruptedStepFails(@ForAll long seed) {
        Position position = Generator.minimal(seed);
        Position solution = Solver.create().solve(position).get(0);
        for (String id : List.of("hidden-single", "pointing", "claiming", "naked-pair", "hidden-pair")) {
            for (Step step : TechniqueChecks.provedSteps(id, position)) {
                Step.Builder withoutTruths = Step.builder(id);
                step.eliminations().forEach(withoutTruths::eliminate);
                step.placements().forEach(placed -> withoutTruths.place(placed.cell(), placed.digit()));
                assertThat(ProofChecker.proves(position, withoutTruths.build())).isFalse();
                for (int cell : position.blanks().toArray()) {
                    Step wrong = Step.builder(id)
                            .truths(step.truths())
                            .eliminate(Candidate.of(cell, solution.digit(cell)))
                            .build();
                    assertThat(ProofChecker.proves(position, wrong)).isFalse();
                }
            }
        }
    }
}
