package sudoku.domain.search;

import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import sudoku.domain.generate.Generator;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.Position;

/** Grids for the tests of the solvers. */
public final class Grids {
    public static final String LESSON =
            "703000000051370400600010020004600000000007080500231900300024091000000840007090200";
    public static final String HARD =
            "9...3.5...86.....3...1...9...568..7..3..5..4..6..742...4...3...7.....93...3.2...7";

    /** Three digits need two cells of one house, which singles do not show. From Peter Norvig's Sudoku essay. */
    public static final String HIDDEN_CONTRADICTION =
            ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

    /** The last is from the same essay. */
    public static final List<String> SPARSE_WITH_MANY_SOLUTIONS = List.of(
            ".".repeat(81),
            "..1......2..........3......4.......5..5...6..6......4...71.3...8..........9.2....",
            ".....6....59.....82....8....45........3........6..3.54...325..6..................");

    private Grids() {}

    public static Arbitrary<Position> any() {
        return Arbitraries.longs().withoutEdgeCases().map(Grids::damaged);
    }

    /** A minimal puzzle with up to two givens dropped or changed: it may have no solution, one or several. */
    public static Position damaged(long seed) {
        int[] digits = Generator.minimal(seed).digits();
        int[] cells = Position.of(digits).filled().toArray();
        Random random = new Random(~seed);
        int[] order = permutation(random, cells.length);
        for (int i = random.nextInt(3); i > 0; i--) {
            digits[cells[order[i]]] = random.nextInt(2) * (random.nextInt(9) + 1);
        }
        return Position.of(digits);
    }

    /** The same puzzle with its digits, bands, stacks, rows and columns shuffled, and perhaps transposed. */
    public static Position relabelled(String line, long seed) {
        Random random = new Random(seed);
        int[] rows = lines(random);
        int[] columns = lines(random);
        int[] labels = permutation(random, 9);
        Position source = Position.parse(line);
        int[] digits = new int[Cells.COUNT];
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            int row = rows[Cells.row(cell)];
            int column = columns[Cells.column(cell)];
            int digit = source.digit(seed % 2 == 0 ? 9 * row + column : 9 * column + row);
            digits[cell] = digit == 0 ? 0 : labels[digit - 1] + 1;
        }
        return Position.of(digits);
    }

    private static int[] lines(Random random) {
        int[] lines = new int[9];
        int at = 0;
        for (int band : permutation(random, 3)) {
            for (int line : permutation(random, 3)) {
                lines[at++] = 3 * band + line;
            }
        }
        return lines;
    }

    private static int[] permutation(Random random, int size) {
        return random.ints(0, size).distinct().limit(size).toArray();
    }
}
