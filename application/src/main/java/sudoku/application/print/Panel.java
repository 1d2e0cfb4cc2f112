package sudoku.application.print;

import java.util.List;
import sudoku.application.wording.Explanation;
import sudoku.application.wording.Illustration;
import sudoku.domain.grid.Candidate;

/**
 * One board of a hint's picture.
 *
 * @param illustration what the board shows
 * @param ruledOut the candidates that earlier panels removed and this one relies on
 * @param passages the steps that are told below it
 */
public record Panel(Illustration illustration, List<Candidate> ruledOut, List<Passage> passages) {
    public Panel {
        ruledOut = List.copyOf(ruledOut);
        passages = List.copyOf(passages);
    }

    /** One step in words. */
    public record Passage(String heading, Explanation explanation) {}
}
