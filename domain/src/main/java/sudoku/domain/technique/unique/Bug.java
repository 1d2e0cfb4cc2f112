package sudoku.domain.technique.unique;

import java.util.function.Predicate;
import sudoku.domain.grid.CellSet;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.Digits;
import sudoku.domain.grid.Position;
import sudoku.domain.step.Step;
import sudoku.domain.technique.Finder;
import sudoku.domain.technique.Scan;

/**
 * The bivalue universal grave: but for a few extras, every blank cell has two candidates and every digit two places
 * in each house that needs it. All the blank cells together are then a deadly pattern. Types 1 to 4.
 */
final class Bug implements Finder {
    private static final int MOST_WITH_EXTRAS = 8;

    @Override
    public boolean find(Scan scan, Predicate<Step> sink) {
        Position position = scan.position();
        scan.budget().spend(Cells.COUNT);
        int[] cells = position.blanks().toArray();
        CellSet crowded = CellSet.NONE;
        for (int cell : cells) {
            if (Digits.count(position.candidates(cell)) > 2) {
                crowded = crowded.with(cell);
            }
        }
        if (crowded.isEmpty() || crowded.size() > MOST_WITH_EXTRAS) {
            return true;
        }
        Search search = new Search(scan, new Escapes("bug", scan, sink));
        for (int cell : position.blanks().minus(crowded).toArray()) {
            if (Digits.count(position.candidates(cell)) < 2 || !search.add(cell, position.candidates(cell))) {
                return true;
            }
        }
        return search.choose(crowded, crowded.first());
    }

    /** Chooses a pair for each cell so that no digit has a third place in a house. */
    private static final class Search {
        private final Scan scan;
        private final Escapes escapes;
        private final int[] pairs = new int[Cells.COUNT];
        private final int[] once = new int[27];
        private final int[] twice = new int[27];

        Search(Scan scan, Escapes escapes) {
            this.scan = scan;
            this.escapes = escapes;
        }

        boolean choose(CellSet crowded, int cell) {
            scan.budget().spend(9);
            if (cell < 0) {
                return !isGrave() || escapes.allTypes(pattern());
            }
            int digits = scan.position().candidates(cell);
            for (int pair = digits; pair != 0; pair = (pair - 1) & digits) {
                if (Digits.count(pair) == 2 && add(cell, pair)) {
                    if (!choose(crowded, crowded.after(cell))) {
                        return false;
                    }
                    remove(cell, pair);
                }
            }
            return true;
        }

        boolean add(int cell, int pair) {
            int[] houses = housesOf(cell);
            if (((twice[houses[0]] | twice[houses[1]] | twice[houses[2]]) & pair) != 0) {
                return false;
            }
            pairs[cell] = pair;
            for (int house : houses) {
                twice[house] |= once[house] & pair;
                once[house] ^= pair;
            }
            return true;
        }

        private void remove(int cell, int pair) {
            for (int house : housesOf(cell)) {
                twice[house] &= ~pair;
                once[house] ^= pair;
            }
        }

        private boolean isGrave() {
            for (int digits : once) {
                if (digits != 0) {
                    return false;
                }
            }
            return true;
        }

        private DeadlyPattern pattern() {
            CellSet blanks = scan.position().blanks();
            int[] chosen = blanks.toArray();
            for (int i = 0; i < chosen.length; i++) {
                chosen[i] = pairs[chosen[i]];
            }
            return new DeadlyPattern(scan.position(), blanks, chosen);
        }

        private static int[] housesOf(int cell) {
            return new int[] {Cells.row(cell), 9 + Cells.column(cell), 18 + Cells.box(cell)};
        }
    }
}
