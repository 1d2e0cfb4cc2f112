package sudoku.cli.framework;

import java.util.List;
import sudoku.application.puzzle.Puzzle;
import sudoku.application.text.Message;

/** Puzzles that an INPUT may call by name, such as {@code hard/12}. */
public interface NamedPuzzles {
    /** The puzzles of that name; none if it is unknown here. */
    List<Puzzle> find(String name);

    /** Names to suggest after a misspelling. */
    List<String> names();

    /** What the user should hear of the search, such as that a damaged file was kept aside. */
    List<Message> takeNotices();
}
