package sudoku.domain.generate;

import java.util.List;
import sudoku.domain.generate.Attempt.Outcome;
import sudoku.domain.grid.Position;
import sudoku.domain.logic.Budget;
import sudoku.domain.logic.Hint;
import sudoku.domain.logic.Ladder;
import sudoku.domain.logic.Progress;
import sudoku.domain.logic.Technique;

/**
 * Judges whether a puzzle's hints use the ordered technique. The ladder is cut off above it: hints try harder
 * techniques only when these run out, so up to there the path is the same as with the whole ladder.
 */
final class TechniqueDemand {
    private TechniqueDemand() {}

    static Attempt judge(Position puzzle, Order order) {
        if (order.technique().isEmpty()) {
            return Attempt.met(puzzle);
        }
        Technique wanted = order.technique().get();
        Ladder ladder = Ladder.of(Technique.ladder().subList(0, wanted.rank() + 1));
        Progress path = ladder.path(puzzle, Budget.unlimited());
        for (Hint hint : path.hints()) {
            if (order.isPractice() ? needs(hint, wanted) : uses(hint, wanted)) {
                if (order.isPractice()) {
                    return Attempt.met(plainest(hint.start(), ladder, wanted));
                }
                // Unless a rating asks for more, the technique should be the worst that the player meets.
                boolean fits = path.end() == Progress.End.DONE || order.lowest() > 0;
                return fits ? Attempt.met(puzzle) : Attempt.missed(Outcome.TOO_HARD);
            }
        }
        return Attempt.missed(Outcome.TECHNIQUE_UNUSED);
    }

    /** The position without the eliminations of earlier hints, if it needs the technique all the same. */
    private static Position plainest(Position position, Ladder ladder, Technique wanted) {
        Position plain = Position.of(position.digits(), position.givens());
        List<Hint> hints = ladder.hint(plain, Budget.unlimited()).hints();
        return !hints.isEmpty() && needs(hints.get(0), wanted) ? plain : position;
    }

    private static boolean needs(Hint hint, Technique technique) {
        return hint.hardestStep().technique().equals(technique.id());
    }

    private static boolean uses(Hint hint, Technique technique) {
        return hint.steps().stream().anyMatch(step -> step.technique().equals(technique.id()));
    }
}
