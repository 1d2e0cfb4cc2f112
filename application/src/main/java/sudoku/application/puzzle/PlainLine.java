package sudoku.application.puzzle;

import java.util.Arrays;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.Position;

/**
 * The commonest form of a puzzle, which batch work handles as bytes: 81 ASCII characters, each a digit or a blank, with
 * at least one blank and no digit twice in a house. The blanks are all {@code .} or all {@code 0}: among zeros, a dot
 * may be a full stop.
 */
public final class PlainLine {
    /**
     * What each byte adds to a house's tally, which has a four-bit counter for each digit and each kind of blank. A
     * foreign byte counts twice in a counter of its own, so it shows as a repeat.
     *
     * <pre>
     *   bits  51..48   47..44   43..36   35..32 ... 3..0
     *         zeros    dots     foreign  nines      ones
     * </pre>
     */
    private static final long[] TALLY = new long[256];

    private static final long REPEATS = 0xFE_EEEE_EEEEL;
    private static final long DOT = 1L << 44;
    private static final long ZERO = 1L << 48;

    static {
        Arrays.fill(TALLY, 2L << 36);
        TALLY['.'] = DOT;
        TALLY['0'] = ZERO;
        for (int digit = 0; digit < 9; digit++) {
            TALLY['1' + digit] = 1L << (4 * digit);
        }
    }

    private PlainLine() {}

    /** Whether the 81 bytes from {@code start} are a plain line. Allocates nothing. */
    public static boolean matches(byte[] text, int start) {
        long houses = 0;
        for (int stack = start; stack < start + 9; stack += 3) {
            long left = 0;
            long middle = 0;
            long right = 0;
            for (int box = stack; box < stack + Cells.COUNT; box += 27) {
                long first = tally(text, box, 9);
                long second = tally(text, box + 1, 9);
                long third = tally(text, box + 2, 9);
                houses |= first + second + third;
                left += first;
                middle += second;
                right += third;
            }
            houses |= left | middle | right;
        }
        for (int row = start; row < start + Cells.COUNT; row += 9) {
            houses |= tally(text, row, 1) + tally(text, row + 3, 1) + tally(text, row + 6, 1);
        }
        boolean hasDots = (houses & 15 * DOT) != 0;
        boolean hasZeros = houses >= ZERO;
        return (houses & REPEATS) == 0 && hasDots != hasZeros;
    }

    private static long tally(byte[] text, int at, int step) {
        return TALLY[text[at] & 0xFF] + TALLY[text[at + step] & 0xFF] + TALLY[text[at + 2 * step] & 0xFF];
    }

    /** The puzzle of 81 bytes that {@link #matches} accepts. */
    public static Position position(byte[] text, int start) {
        int[] digits = new int[Cells.COUNT];
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            digits[cell] = text[start + cell] == '.' ? 0 : text[start + cell] - '0';
        }
        return Position.of(digits);
    }
}
