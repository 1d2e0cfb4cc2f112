package sudoku.application.port.out;

import java.time.Instant;
import java.util.Map;
import sudoku.application.game.Game;

/**
 * A game with what is kept about it.
 *
 * @param id lower-case letters, digits and hyphens
 * @param revision rises with every action, so that a program notices what another has done
 * @param played when the last action was
 * @param details such as the puzzle's name and level; any text, under keys of lower-case letters and hyphens
 * @param game the boards and the time
 */
public record SavedGame(String id, long revision, Instant played, Map<String, String> details, Game game) {
    public SavedGame {
        details = Map.copyOf(details);
    }
}
