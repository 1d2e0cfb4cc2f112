package sudoku.domain.search.band;

/**
 * The bit layout that the fast solvers share. A band is three rows, and a <em>word</em> says where one digit may go in
 * one band:
 *
 * <pre>
 *    box 0      box 1      box 2    guard
 *    0  1  2 |  3  4  5 |  6  7  8 |  9
 *   10 11 12 | 13 14 15 | 16 17 18 | 19
 *   20 21 22 | 23 24 25 | 26 27 28 | 29
 * </pre>
 *
 * The guard bits are zero in a stored word. Adding {@link #ALL} carries into the guard of each row that is not empty,
 * which tests three rows at once with no branch. The three cells that a row shares with a box are a <em>triad</em>.
 *
 * <p>A grid is 27 words, at {@code 3 * (digit - 1) + band}. A <em>spot</em> names a cell as {@code 32 * band + bit}. A
 * <em>frame</em> is a grid and two summaries of it, each of one word a band:
 *
 * <pre>
 *   0 ............ 26 | 27 28 29 | 30 31 32
 *   the grid's words  |   OPEN   |  PAIRS
 * </pre>
 */
final class Bands {
    static final int WORDS = 27;

    /** Where a frame holds the cells that are not settled. */
    static final int OPEN = 27;

    /** Where a frame holds the cells that have exactly two candidates. */
    static final int PAIRS = 30;

    static final int FRAME = 33;
    static final int SPOTS = 96;

    static final int ROW = 0x1FF;
    static final int FIRST_COLUMN = 1 | (1 << 10) | (1 << 20);
    static final int GUARDS = FIRST_COLUMN << 9;
    static final int ALL = ROW * FIRST_COLUMN;

    /** The first cell of each triad. */
    static final int TRIADS = 0b001_001_001 * FIRST_COLUMN;

    private Bands() {}

    /** The bit of a cell in the words of its band, which is {@code cell / 27}. */
    static int bit(int cell) {
        int inBand = cell % 27;
        return 1 << (inBand + inBand / 9);
    }

    /** The cell of the lowest bit of a word. */
    static int firstCell(int band, int word) {
        int index = Integer.numberOfTrailingZeros(word);
        return 27 * band + index - index / 10;
    }

    /** The columns in which the word has a bit, as one row. */
    static int columns(int word) {
        return (word | (word >>> 10) | (word >>> 20)) & ROW;
    }

    /** The bits that are alone in their row. No row may be empty. */
    static int singles(int word) {
        int crowded = ((word & (word - FIRST_COLUMN)) + ALL) & GUARDS;
        return word & ~(crowded - (crowded >>> 9));
    }

    /**
     * Leaves each of these cells alone in its row. Of two in one row only the first stays, so the other cell ends up
     * with no candidate, and the contradiction shows there.
     */
    static int pin(int word, int cells) {
        int lowered = cells + ALL;
        int rows = lowered & GUARDS;
        return (word & ~(rows - (rows >>> 9))) | (cells & ~lowered);
    }

    /** Turns the 81 characters of a line into a grid. {@code byCode} is scratch space of 16 zeros. */
    static void read(byte[] text, int start, int[] grid, int[] byCode) {
        for (int band = 0; band < 3; band++) {
            int at = start + 27 * band;
            for (int column = 0; column < 9; column++) {
                byCode[text[at + column] & 15] |= 1 << column;
                byCode[text[at + 9 + column] & 15] |= (1 << 10) << column;
                byCode[text[at + 18 + column] & 15] |= (1 << 20) << column;
            }
            byCode[0] |= byCode['.' & 15];
            byCode['.' & 15] = 0;
            fillBand(grid, band, byCode);
        }
    }

    /** Turns 81 digits, 0 for a blank, into a grid. {@code byDigit} is scratch space of 10 zeros. */
    static void read(int[] digits, int[] grid, int[] byDigit) {
        for (int band = 0; band < 3; band++) {
            int at = 27 * band;
            for (int column = 0; column < 9; column++) {
                byDigit[digits[at + column]] |= 1 << column;
                byDigit[digits[at + 9 + column]] |= (1 << 10) << column;
                byDigit[digits[at + 18 + column]] |= (1 << 20) << column;
            }
            fillBand(grid, band, byDigit);
        }
    }

    private static void fillBand(int[] grid, int band, int[] byDigit) {
        int blanks = byDigit[0];
        byDigit[0] = 0;
        for (int digit = 1; digit <= 9; digit++) {
            grid[3 * (digit - 1) + band] = pin(blanks, byDigit[digit]);
            byDigit[digit] = 0;
        }
        grid[OPEN + band] = blanks;
    }

    /** Writes a solved grid as 81 characters. */
    static void write(int[] grid, byte[] text, int start) {
        for (int digit = 0; digit < 9; digit++) {
            byte character = (byte) ('1' + digit);
            for (int band = 0; band < 3; band++) {
                int word = grid[3 * digit + band];
                int at = start + 27 * band;
                text[at + Integer.numberOfTrailingZeros(word)] = character;
                text[at + 9 + Integer.numberOfTrailingZeros(word >>> 10)] = character;
                text[at + 18 + Integer.numberOfTrailingZeros(word >>> 20)] = character;
            }
        }
    }
}
