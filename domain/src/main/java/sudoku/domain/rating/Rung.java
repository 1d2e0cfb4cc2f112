package sudoku.domain.rating;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.Function;
import sudoku.domain.step.Step;

/**
 * One rung of the scale.
 *
 * @param lowestScore no move of this rung scores less
 * @param choice the move that the scale plays, if the rung has any
 */
record Rung(int lowestScore, Function<Turn, Optional<ScoredStep>> choice) {

    /** A technique with one score, whose steps the tie-break chooses among. */
    static Rung of(String technique, int score, Comparator<Step> tieBreak) {
        return new Rung(
                score, turn -> turn.least(technique, tieBreak).map(step -> new ScoredStep(step, technique, score)));
    }
}
