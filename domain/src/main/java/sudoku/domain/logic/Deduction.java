package sudoku.domain.logic;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import sudoku.domain.grid.Candidate;
import sudoku.domain.grid.Digits;
import sudoku.domain.grid.Position;
import sudoku.domain.step.Step;
import sudoku.domain.step.Truth;

/** A step with the position in which it was found. */
public record Deduction(Position position, Step step) {
    /** The members of its truths that are open in another position; for a deadly pattern, its ways out too. */
    List<Candidate> premisesIn(Position other) {
        List<Candidate> premises = new ArrayList<>();
        for (Truth truth : step.truths()) {
            premises.addAll(truth.members(other));
        }
        for (Map.Entry<Integer, Integer> cell : step.deadly().entrySet()) {
            for (int digit : Digits.toArray(other.candidates(cell.getKey()) & ~cell.getValue())) {
                premises.add(Candidate.of(cell.getKey(), digit));
            }
        }
        return premises;
    }

    /** Whether the pattern looks the same in another position, so that its wording holds there. */
    boolean looksTheSameIn(Position other) {
        return premisesIn(other).equals(premisesIn(position));
    }
}
