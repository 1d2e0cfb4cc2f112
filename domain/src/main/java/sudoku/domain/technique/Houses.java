package sudoku.domain.technique;

import java.util.ArrayList;
import java.util.List;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.House;

/** The groups of houses that finders go through. */
public final class Houses {
    /** Rows, then columns. */
    public static final List<House> LINES = House.ALL.subList(0, 18);

    public static final List<House> BOXES = House.ALL.subList(18, 27);

    /** The order in which a person's eye takes the houses. */
    public static final List<House> BOXES_FIRST = boxesFirst();

    private Houses() {}

    private static List<House> boxesFirst() {
        List<House> houses = new ArrayList<>(BOXES);
        houses.addAll(LINES);
        return List.copyOf(houses);
    }

    /** The cell's row, column and box, as a mask over {@link House#index()}. */
    public static int maskOf(int cell) {
        return 1 << Cells.row(cell) | 1 << (9 + Cells.column(cell)) | 1 << (18 + Cells.box(cell));
    }
}
