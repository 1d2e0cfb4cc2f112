package sudoku.domain.search.band;

import static sudoku.domain.search.band.Bands.ALL;
import static sudoku.domain.search.band.Bands.FIRST_COLUMN;
import static sudoku.domain.search.band.Bands.FRAME;
import static sudoku.domain.search.band.Bands.OPEN;
import static sudoku.domain.search.band.Bands.PAIRS;
import static sudoku.domain.search.band.Bands.TRIADS;
import static sudoku.domain.search.band.Bands.WORDS;

import java.util.Arrays;

/**
 * The state of the scalar solver, and its inference: singles and locked candidates. The state is a {@link Bands} frame
 * whose words hold the candidates of open cells, and then a grid of the digits placed:
 *
 * <pre>
 *   0 ...... 26 | 27 28 29 | 30 31 32 | 33 ...... 59
 *   candidates  |   OPEN   |  PAIRS   |    PLACED
 * </pre>
 */
final class Board {
    static final int PLACED = FRAME;
    static final int SIZE = PLACED + WORDS;

    /**
     * For each set of triads, bit {@code 3 * box + row}, the cells of those that belong to some way of giving each row
     * its own box. Whatever pointing and claiming remove inside a band is missing from it.
     */
    private static final int[] VIABLE = new int[512];

    /** For each set of columns, the cells of the columns that are alone in their box. */
    private static final int[] CLAIMED = new int[512];

    static {
        for (int set = 0; set < 512; set++) {
            for (int way = 0; way < 6; way++) {
                int top = way / 2;
                int middle = (top + 1 + way % 2) % 3;
                int bottom = 3 - top - middle;
                int needed = (1 << (3 * top)) | (2 << (3 * middle)) | (4 << (3 * bottom));
                if ((set & needed) == needed) {
                    VIABLE[set] |= (7 << (3 * top)) | (7 << (10 + 3 * middle)) | (7 << (20 + 3 * bottom));
                }
            }
            for (int box = 7; box < 512; box <<= 3) {
                if (Integer.bitCount(set & box) == 1) {
                    CLAIMED[set] |= (set & box) * FIRST_COLUMN;
                }
            }
        }
    }

    final int[] state = new int[SIZE];

    /** Starts afresh from the candidates that have been written into the state. */
    void reset() {
        Arrays.fill(state, OPEN, OPEN + 3, ALL);
        Arrays.fill(state, PLACED, SIZE, 0);
    }

    boolean isSolved() {
        return (state[OPEN] | state[OPEN + 1] | state[OPEN + 2]) == 0;
    }

    /**
     * Infers until nothing follows, and returns false on a contradiction.
     *
     * @param touched a bit for each word that was changed since the last call
     */
    boolean propagate(int touched) {
        int stale = touched;
        do {
            if (!narrowDigits(stale)) {
                return false;
            }
            stale = pinNakedSingles(0) | pinNakedSingles(1) | pinNakedSingles(2);
        } while (stale > 0);
        return stale == 0;
    }

    /** Applies locked candidates and hidden singles to each digit that changed or lost a cell, until none does. */
    private boolean narrowDigits(int touched) {
        int[] s = state;
        int openTop = s[OPEN];
        int openMiddle = s[OPEN + 1];
        int openBottom = s[OPEN + 2];
        int stale = touched;
        int placed;
        do {
            placed = 0;
            for (int i = 0; i < WORDS; i += 3) {
                if (((s[i] & ~openTop) | (s[i + 1] & ~openMiddle) | (s[i + 2] & ~openBottom) | ((stale >> i) & 7))
                        == 0) {
                    continue;
                }
                int top = (s[i] & openTop) | s[PLACED + i];
                int middle = (s[i + 1] & openMiddle) | s[PLACED + i + 1];
                int bottom = (s[i + 2] & openBottom) | s[PLACED + i + 2];
                int lost;
                do {
                    top = viable(top);
                    middle = viable(middle);
                    bottom = viable(bottom);
                    int byTop = CLAIMED[Bands.columns(top)];
                    int byMiddle = CLAIMED[Bands.columns(middle)];
                    int byBottom = CLAIMED[Bands.columns(bottom)];
                    int lostTop = top & (byMiddle | byBottom);
                    int lostMiddle = middle & (byTop | byBottom);
                    int lostBottom = bottom & (byTop | byMiddle);
                    top ^= lostTop;
                    middle ^= lostMiddle;
                    bottom ^= lostBottom;
                    lost = lostTop | lostMiddle | lostBottom;
                } while (lost != 0);
                if (((top - 1) | (middle - 1) | (bottom - 1)) < 0) {
                    return false;
                }
                int newTop = store(i, top) & openTop;
                int newMiddle = store(i + 1, middle) & openMiddle;
                int newBottom = store(i + 2, bottom) & openBottom;
                openTop ^= newTop;
                openMiddle ^= newMiddle;
                openBottom ^= newBottom;
                placed |= newTop | newMiddle | newBottom;
            }
            stale = 0;
        } while (placed != 0);
        s[OPEN] = openTop;
        s[OPEN + 1] = openMiddle;
        s[OPEN + 2] = openBottom;
        return true;
    }

    /** Zero where the digit cannot fill the band. The shifts fold the nine triad bits into an index. */
    private static int viable(int word) {
        int triads = (word | (word >>> 1) | (word >>> 2)) & TRIADS;
        return word & VIABLE[(triads | (triads >>> 9) | (triads >>> 18)) & 511];
    }

    /** Splits a word into placed digits and candidates, and returns the placed ones. */
    private int store(int index, int word) {
        int singles = Bands.singles(word);
        state[index] = word ^ singles;
        state[PLACED + index] = singles;
        return singles;
    }

    /** Returns a bit for each word that it changed, or -1 when a cell has no candidate. */
    private int pinNakedSingles(int band) {
        int[] s = state;
        int once = 0;
        int twice = 0;
        int thrice = 0;
        for (int i = band; i < WORDS; i += 3) {
            thrice |= twice & s[i];
            twice |= once & s[i];
            once |= s[i];
        }
        if (once != s[OPEN + band]) {
            return -1;
        }
        s[PAIRS + band] = twice & ~thrice;
        int touched = 0;
        if (once != twice) {
            for (int i = band; i < WORDS; i += 3) {
                int naked = s[i] & ~twice;
                s[i] = Bands.pin(s[i], naked);
                touched |= (-naked >>> 31) << i;
            }
        }
        return touched;
    }
}
