package sudoku.domain.generate;

import sudoku.domain.grid.Cells;
import sudoku.domain.grid.House;
import sudoku.domain.grid.Position;
import sudoku.domain.search.Solver;

/** Makes puzzles that have one solution. */
public final class Generator {
    private Generator() {}

    /** The minimal puzzle of this seed. */
    public static Position minimal(long seed) {
        Rng rng = new Rng(seed);
        Solver solver = Solver.create();
        int[] digits = new int[Cells.COUNT];
        for (int box = 0; box < 9; box += 4) {
            int[] order = rng.permutation(9);
            for (int place = 0; place < 9; place++) {
                digits[House.box(box).cell(place)] = order[place] + 1;
            }
        }
        digits = solver.solve(Position.of(digits)).get(0).digits();
        for (int cell : rng.permutation(Cells.COUNT)) {
            int digit = digits[cell];
            digits[cell] = 0;
            if (solver.solve(Position.of(digits)).size() > 1) {
                digits[cell] = digit;
            }
        }
        return Position.of(digits);
    }
}
