package sudoku.domain.technique.als;

import java.util.Arrays;
import sudoku.domain.grid.CellSet;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.Digits;
import sudoku.domain.grid.Position;
import sudoku.domain.step.Role;
import sudoku.domain.step.Step;

/** The ways to fill the base cells of an aligned exclusion that leave each excluder a digit. */
final class Fillings {
    private final Position position;
    private final int[] base;
    private final CellSet excluders;

    /** For each base cell, the mask of the digit being tried. */
    private final int[] tried;

    /** For each base cell, the digits that some filling gives it. */
    private final int[] possible;

    Fillings(Position position, int[] base, CellSet excluders) {
        this.position = position;
        this.base = base;
        this.excluders = excluders;
        tried = new int[base.length];
        possible = new int[base.length];
        fill(0, 0);
    }

    boolean excludeSomething() {
        return !allPossible();
    }

    /** The step, with only the excluders that it needs. */
    Step step() {
        CellSet needed = excluders;
        for (int excluder : excluders.toArray()) {
            if (Arrays.equals(new Fillings(position, base, needed.without(excluder)).possible, possible)) {
                needed = needed.without(excluder);
            }
        }
        Step.Builder step = Step.builder("aligned-exclusion").variant(base.length == 2 ? "pair" : "triple");
        for (int i = 0; i < base.length; i++) {
            step.eliminate(position, CellSet.of(base[i]), ~possible[i]);
        }
        return step.truths(CellSet.of(base))
                .truths(needed)
                .part("base", Role.FIRST, CellSet.of(base), Digits.ALL)
                .part("excluders", Role.SECOND, needed, Digits.ALL)
                .build();
    }

    private boolean allPossible() {
        for (int i = 0; i < base.length; i++) {
            if (possible[i] != position.candidates(base[i])) {
                return false;
            }
        }
        return true;
    }

    private void fill(int place, int used) {
        if (place == base.length) {
            keep(used);
            return;
        }
        int free = position.candidates(base[place]);
        for (int i = 0; i < place; i++) {
            free &= Cells.see(base[i], base[place]) ? ~tried[i] : Digits.ALL;
        }
        for (int rest = free; rest != 0; rest &= rest - 1) {
            tried[place] = Integer.lowestOneBit(rest);
            fill(place + 1, used | tried[place]);
        }
    }

    private void keep(int used) {
        int unproved = 0;
        for (int i = 0; i < base.length; i++) {
            unproved |= tried[i] & ~possible[i];
        }
        if (unproved != 0 && !emptiesAnExcluder(used)) {
            for (int i = 0; i < base.length; i++) {
                possible[i] |= tried[i];
            }
        }
    }

    private boolean emptiesAnExcluder(int used) {
        for (int cell = excluders.first(); cell >= 0; cell = excluders.after(cell)) {
            if ((position.candidates(cell) & ~used) == 0) {
                return true;
            }
        }
        return false;
    }
}
