package sudoku.application.game;

import java.util.List;
import sudoku.domain.grid.Candidate;
import sudoku.domain.grid.CellSet;

/**
 * Candidates that a hint ruled out, or that an imported position came without. Unlike notes, hints build on them.
 *
 * @param premises the entries that stood at the time; the deduction lapses when one of them changes
 * @param eliminated the candidates that are gone
 */
public record Deduction(CellSet premises, List<Candidate> eliminated) {
    public Deduction {
        eliminated = List.copyOf(eliminated);
    }
}
