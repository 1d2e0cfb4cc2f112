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

    /** Sets of fewer than two members are left out: those are singles, or done. So is a pick that leaves no other. */
    static boolean visit(int[] sets, int size, Visitor visitor) {
        int inUse = 0;
        int eligible = 0;
        for (int i = 0; i < sets.length; i++) {
            int members = Integer.bitCount(sets[i]);
            inUse += members == 0 ? 0 : 1;
            eligible |= members >= 2 && members <= size ? 1 << i : 0;
        }
        return inUse <= size || extend(sets, size, eligible, 0, 0, visitor);
    }

    private static boolean extend(int[] sets, int size, int eligible, int picked, int union, Visitor visitor) {
        int missing = size - Integer.bitCount(picked);
        if (missing == 0) {
            return Integer.bitCount(union) != size || visitor.visit(picked, union);
        }
        for (int rest = eligible; Integer.bitCount(rest) >= missing; rest &= rest - 1) {
            int next = Integer.numberOfTrailingZeros(rest);
            int wider = union | sets[next];
            if (Integer.bitCount(wider) <= size
                    && !extend(sets, size, rest & (rest - 1), picked | 1 << next, wider, visitor)) {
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
