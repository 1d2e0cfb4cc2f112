package sudoku.swing.window;

import java.util.List;
import java.util.Optional;
import sudoku.application.port.in.Library;
import sudoku.swing.library.Reading;

/**
 * What the window begins with.
 *
 * @param listed a puzzle of the list, which knows its level and lesson
 * @param read otherwise, what a file or a text held
 */
public record Opening(Optional<Library.Entry> listed, Reading read) {
    public static final Opening LAST_GAME = new Opening(Optional.empty(), new Reading(List.of(), List.of()));
}
