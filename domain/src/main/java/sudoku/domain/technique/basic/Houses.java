package sudoku.domain.technique.basic;

import java.util.ArrayList;
import java.util.List;
import sudoku.domain.grid.House;

/** The order in which a person's eye takes the houses. */
final class Houses {
    static final House[] BOXES_FIRST = boxesFirst();

    private Houses() {}

    private static House[] boxesFirst() {
        List<House> houses = new ArrayList<>(House.ALL.subList(18, 27));
        houses.addAll(House.ALL.subList(0, 18));
        return houses.toArray(new House[0]);
    }
}
