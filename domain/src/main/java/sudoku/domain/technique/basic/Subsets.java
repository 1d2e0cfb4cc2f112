package sudoku.domain.technique.basic;

import sudoku.domain.grid.CellSet;
import sudoku.domain.grid.House;

/** Picks n of nine sets whose union has n members: the core of both naked and hidden subsets. */
final class Subsets {
    /** Takes a pick; both arguments are masks of nine bits. Answers false to stop. */
    interface Visitor {
        boolean visit(int picked, int union);
    }

    private Subsets() {}

    /** Sets of fewer than two members are left out: those are singles, or done. */
    static boolean visit(int[] sets, int size, Visitor visitor) {
        return extend(sets, size, 0, 0, 0, visitor);
    }

    private static boolean extend(int[] sets, int size, int from, int picked, int union, Visitor visitor) {
        if (Integer.bitCount(picked) == size) {
            return Integer.bitCount(union) != size || visitor.visit(picked, union);
        }
        for (int i = from; i < sets.length; i++) {
            int wider = union | sets[i];
            if (Integer.bitCount(sets[i]) >= 2
                    && Integer.bitCount(wider) <= size
                    && !extend(sets, size, i + 1, picked | 1 << i, wider, visitor)) {
                return false;
            }
        }
        return true;
    }

    static CellSet cells(House house, int places) {
        CellSet cells = CellSet.NONE;
        for (int rest = places; rest != 0; rest &= rest - 1) {
            cells = cells.with(house.cell(Integer.numberOfTrailingZeros(rest)));
        }
        return cells;
    }
}
