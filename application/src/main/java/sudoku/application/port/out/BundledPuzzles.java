package sudoku.application.port.out;

import java.util.List;
import sudoku.application.puzzle.PuzzleCollection;

/** The collections that ship with the program. */
public interface BundledPuzzles {
    /** The levels, easiest first, then the practice sets in ladder order. */
    List<PuzzleCollection> collections();
}
