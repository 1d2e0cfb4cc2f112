package sudoku.domain.logic;

import sudoku.domain.grid.Candidate;
import sudoku.domain.grid.CellSet;
import sudoku.domain.grid.Digits;
import sudoku.domain.step.Step;

/** A hint places one digit, at its end. So a pattern that places a digit first clears the rest of that cell. */
final class Placements {
    private Placements() {}

    static Step asEliminations(Deduction deduction) {
        Step step = deduction.step();
        if (step.placements().isEmpty()) {
            return step;
        }
        Step.Builder clearing = Step.builder(step.technique())
                .variant(step.variant())
                .truths(step.truths())
                .links(step.links());
        step.deadly().forEach(clearing::deadly);
        step.parts().forEach(clearing::part);
        step.eliminations().forEach(clearing::eliminate);
        for (Candidate placed : step.placements()) {
            clearing.eliminate(deduction.position(), CellSet.of(placed.cell()), ~Digits.of(placed.digit()));
        }
        return clearing.build();
    }
}
