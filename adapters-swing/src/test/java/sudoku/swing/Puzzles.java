package sudoku.swing;

import java.util.stream.IntStream;
import sudoku.application.service.SolvingService;
import sudoku.domain.generate.Generator;
import sudoku.domain.grid.Position;

/** Puzzles from the project's own generator, for the tests. */
public final class Puzzles {
    public static final Position MINIMAL = Generator.minimal(7);
    public static final Position SOLUTION = new SolvingService().solve(MINIMAL).get(0);

    private Puzzles() {}

    /** The solution as givens, with these cells blank. */
    public static Position lacking(int... cells) {
        int[] digits = SOLUTION.digits();
        IntStream.of(cells).forEach(cell -> digits[cell] = 0);
        return Position.of(digits);
    }
}
