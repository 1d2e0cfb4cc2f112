package sudoku.swing.board;

import sudoku.domain.grid.CellSet;
import sudoku.domain.grid.Position;

/**
 * Everything that the board draws at one moment.
 *
 * @param position the digits
 * @param marks the player's notes and colours
 * @param selection the selected cells and the chosen digit
 * @param clashes the cells whose digit stands twice in a house
 * @param wrong the cells that a check found wrong
 * @param overlay what a hint, a lesson or a message adds
 */
public record Scene(
        Position position, Marks marks, Selection selection, CellSet clashes, CellSet wrong, Overlay overlay) {

    /** The digits alone. */
    public static Scene of(Position position) {
        return new Scene(position, Marks.NONE, Selection.NONE, CellSet.NONE, CellSet.NONE, Overlay.NONE);
    }

    /** A picture on its own board, without anything of the player's. */
    public static Scene of(Position position, Overlay overlay) {
        return new Scene(position, Marks.NONE, Selection.NONE, CellSet.NONE, CellSet.NONE, overlay);
    }

    /** What the player has pencilled in. Colours count from 1; 0 is none. */
    public interface Marks {
        Marks NONE = new Marks() {};

        default int notes(int cell) {
            return 0;
        }

        default int cellColour(int cell) {
            return 0;
        }

        default int noteColour(int cell, int digit) {
            return 0;
        }
    }
}
