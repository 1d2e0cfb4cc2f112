package sudoku.swing.hint;

import java.util.List;
import sudoku.domain.grid.Candidate;
import sudoku.domain.grid.Cells;
import sudoku.domain.step.Step;

/** Steps in a few words, for lists. */
final class StepWords {
    private StepWords() {}

    /** Such as "r4c8 = 7" or "r8c8 ≠ 8 (+2)". */
    static String outcome(Step step) {
        boolean places = !step.placements().isEmpty();
        List<Candidate> all = places ? step.placements() : step.eliminations();
        return Cells.name(all.get(0).cell())
                + (places ? " = " : " ≠ ")
                + all.get(0).digit()
                + (all.size() > 1 ? " (+" + (all.size() - 1) + ")" : "");
    }
}
