package sudoku.application.port.in;

import java.util.List;
import java.util.Optional;
import sudoku.application.text.Message;
import sudoku.domain.grid.CellSet;
import sudoku.domain.logic.Hint;
import sudoku.domain.step.StepAt;

/** The answer to a request for help. */
public interface Advice {
    /** How the request ended. With {@link Status#OVER_BUDGET}, the hints and steps are those found until then. */
    Status status();

    /** Whole sentences on any status but {@link Status#OK}. */
    Optional<Message> message();

    /** The cells that the message is about: wrong entries, or a cell where two solutions differ. */
    CellSet cells();

    /** The one hint, every move, or the whole path, as was asked. */
    List<Hint> hints();

    /**
     * The steps, each with the position that it is made in: those of all the hints in turn, then any found before the
     * budget or the techniques ran out.
     */
    List<StepAt> steps();
}
