package sudoku.domain.step;

import java.util.List;
import sudoku.domain.grid.CellSet;
import sudoku.domain.grid.House;

/**
 * A piece of a pattern, such as its pivot or its base rows. Draw it by its role: which parts a technique has, and their
 * names, may change between releases.
 *
 * @param name what the technique's wording calls it
 * @param role how it is drawn
 * @param cells its cells; may be empty
 * @param digits a mask of the digits that matter in those cells
 * @param houses its houses; may be empty
 */
public record Part(String name, Role role, CellSet cells, int digits, List<House> houses) {
    public Part {
        houses = List.copyOf(houses);
    }
}
