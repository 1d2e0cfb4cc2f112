package sudoku.domain.search.band;

import static sudoku.domain.search.band.Bands.OPEN;
import static sudoku.domain.search.band.Bands.WORDS;

import java.util.Arrays;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.House;

/**
 * What the search turns to after a long run of dead ends. A sparse grid can hide a small contradiction that singles do
 * not show, and a plain search then meets it again under each of millions of unrelated guesses. Two dearer measures end
 * that: every house must be able to seat its digits, and guesses go to the cells that failed lately.
 */
final class Caution {
    /** Each dead end weighs this much more than the one before. */
    private static final double GROWTH = 1.05;

    private static final double CEILING = 1e100;

    private final double[] blame = new double[Bands.SPOTS];
    private double weight;

    private final int[] candidates = new int[Cells.COUNT];
    private final int[] cellOfDigit = new int[9];
    private int asked;

    void start() {
        Arrays.fill(blame, 1);
        weight = 1;
    }

    /** Notes that a guess at this spot failed at once. */
    void blame(int spot) {
        blame[spot] += weight;
        weight *= GROWTH;
        if (weight > CEILING) {
            weight /= CEILING;
            for (int i = 0; i < blame.length; i++) {
                blame[i] = Math.max(blame[i], 1) / CEILING;
            }
        }
    }

    /** The open spot with the most blame for each of its candidates. */
    int choose(int[] frame) {
        int best = 0;
        double bestShare = -1;
        for (int band = 0; band < 3; band++) {
            for (int rest = frame[OPEN + band]; rest != 0; rest &= rest - 1) {
                int spot = (band << 5) | Integer.numberOfTrailingZeros(rest);
                double share = blame[spot] / Integer.bitCount(Branching.digits(frame, 0, spot));
                if (share > bestShare) {
                    best = spot;
                    bestShare = share;
                }
            }
        }
        return best;
    }

    /** Whether each house can give its open cells different digits: a bipartite matching, by augmenting paths. */
    boolean housesCanBeFilled(int[] frame) {
        Arrays.fill(candidates, 0);
        for (int i = 0; i < WORDS; i++) {
            for (int rest = frame[i]; rest != 0; rest &= rest - 1) {
                candidates[Bands.firstCell(i % 3, rest)] |= 1 << (i / 3);
            }
        }
        for (int house = 0; house < 27; house++) {
            Arrays.fill(cellOfDigit, -1);
            for (int place = 0; place < 9; place++) {
                int cell = House.of(house).cell(place);
                asked = 0;
                if (candidates[cell] != 0 && !seat(cell)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Finds the cell a digit, moving cells that already have one where it must. */
    private boolean seat(int cell) {
        while ((candidates[cell] & ~asked) != 0) {
            int digit = Integer.numberOfTrailingZeros(candidates[cell] & ~asked);
            asked |= 1 << digit;
            if (cellOfDigit[digit] < 0 || seat(cellOfDigit[digit])) {
                cellOfDigit[digit] = cell;
                return true;
            }
        }
        return false;
    }
}
