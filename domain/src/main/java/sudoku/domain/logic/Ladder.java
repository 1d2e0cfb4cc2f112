package sudoku.domain.logic;

import java.util.Comparator;
import java.util.Optional;
import sudoku.domain.grid.Position;
import sudoku.domain.step.Step;
import sudoku.domain.technique.Finders;
import sudoku.domain.technique.Scan;

/** The techniques that may be used, and the ways up them. */
public final class Ladder {
    private Ladder() {}

    /** The step of this technique that a hint would prefer here. */
    public static Optional<Step> smallestStep(Position position, Technique technique, Budget budget) {
        return Finders.all(technique, Scan.quick(position, budget)).stream()
                .min(Comparator.comparingInt(step -> step.truths().size()));
    }
}
