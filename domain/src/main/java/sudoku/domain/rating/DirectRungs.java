package sudoku.domain.rating;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import sudoku.domain.grid.Candidate;
import sudoku.domain.grid.CellSet;
import sudoku.domain.grid.House;
import sudoku.domain.grid.Position;
import sudoku.domain.step.Step;
import sudoku.domain.step.Truth;

/**
 * The rungs that need no pencil marks: a pattern leaves a hidden single at once. The scale places that digit and
 * forgets the eliminations.
 */
final class DirectRungs {
    private DirectRungs() {}

    /** The single must be in a house of the same kind as the one that locks the digit. */
    static Rung locked(String technique, int score) {
        return rung(technique, score, TieBreaks.LOCKED, (step, gone) -> {
            House.Kind kind = step.truths().get(0).house().kind();
            return Truth.of(gone.digit(), House.of(kind, gone.cell()));
        });
    }

    /** The single must be in the subset's own house. */
    static Rung hidden(String technique, int score) {
        return rung(
                technique,
                score,
                TieBreaks.HIDDEN_SUBSET,
                (step, gone) -> Truth.of(gone.digit(), step.truths().get(0).house()));
    }

    private static Rung rung(
            String technique, int score, Comparator<Step> tieBreak, BiFunction<Step, Candidate, Truth> weakened) {
        String method = "direct-" + technique;
        return new Rung(score, turn -> {
            List<Step> steps = new ArrayList<>(turn.all(technique));
            steps.sort(tieBreak);
            for (Step step : steps) {
                Optional<Step> single = singleAfter(step, turn.position(), weakened);
                if (single.isPresent()) {
                    return Optional.of(new ScoredStep(single.get(), method, score));
                }
            }
            return Optional.empty();
        });
    }

    /** The first hidden single that the step leaves in the truths that its eliminations weaken. */
    private static Optional<Step> singleAfter(
            Step step, Position position, BiFunction<Step, Candidate, Truth> weakened) {
        CellSet losers = TieBreaks.eliminationCells(step);
        Truth first = null;
        int cell = -1;
        for (Candidate gone : step.eliminations()) {
            Truth truth = weakened.apply(step, gone);
            CellSet left = position.places(truth.digit(), truth.house()).minus(losers);
            if (left.size() == 1 && (first == null || truth.index() < first.index())) {
                first = truth;
                cell = left.first();
            }
        }
        if (first == null) {
            return Optional.empty();
        }
        return Optional.of(Step.builder(step.technique())
                .variant("direct")
                .place(cell, first.digit())
                .truths(step.truths())
                .truth(first)
                .build());
    }
}
