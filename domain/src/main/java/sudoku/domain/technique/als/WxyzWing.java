package sudoku.domain.technique.als;

import java.util.Arrays;
import java.util.function.Predicate;
import sudoku.domain.grid.CellSet;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.Digits;
import sudoku.domain.grid.House;
import sudoku.domain.grid.Position;
import sudoku.domain.step.Role;
import sudoku.domain.step.Step;
import sudoku.domain.technique.Finder;
import sudoku.domain.technique.Scan;

/** Four cells have four digits, and three of those can each fill only one of them. So some cell holds the fourth. */
final class WxyzWing implements Finder {
    private static final int SIZE = 4;

    @Override
    public boolean find(Scan scan, Predicate<Step> sink) {
        return extend(scan, scan.position().blanks().toArray(), CellSet.NONE, 0, sink);
    }

    /** Adds each of the later cells in turn; all of them keep the wing within four digits. */
    private static boolean extend(Scan scan, int[] later, CellSet cells, int digits, Predicate<Step> sink) {
        Position position = scan.position();
        scan.budget().spend((long) later.length * later.length / 2);
        for (int i = 0; i < later.length; i++) {
            CellSet wing = cells.with(later[i]);
            int all = digits | position.candidates(later[i]);
            boolean goOn = Digits.count(all) > SIZE
                    || (wing.size() == SIZE
                            ? offer(position, wing, all, sink)
                            : extend(scan, fitting(position, later, i + 1, wing, all), wing, all, sink));
            if (!goOn) {
                return false;
            }
        }
        return true;
    }

    /** The cells that add no fifth digit, and leave at most one digit that the wing could hold twice. */
    private static int[] fitting(Position position, int[] cells, int from, CellSet wing, int digits) {
        int repeatable = repeatable(position, wing);
        int[] kept = new int[cells.length - from];
        int count = 0;
        for (int i = from; i < cells.length; i++) {
            int own = position.candidates(cells[i]);
            if (Digits.count(digits | own) <= SIZE
                    && Digits.count(repeatable | (own & position.candidates(wing.minus(Cells.peers(cells[i]))))) <= 1) {
                kept[count++] = cells[i];
            }
        }
        return Arrays.copyOf(kept, count);
    }

    /** The digits with two places in the wing that do not see each other. */
    private static int repeatable(Position position, CellSet wing) {
        int digits = 0;
        for (int cell = wing.first(); cell >= 0; cell = wing.after(cell)) {
            digits |= position.candidates(cell)
                    & position.candidates(wing.without(cell).minus(Cells.peers(cell)));
        }
        return digits;
    }

    private static boolean offer(Position position, CellSet wing, int digits, Predicate<Step> sink) {
        int repeatable = repeatable(position, wing);
        for (int digit : Digits.toArray(repeatable == 0 ? digits : repeatable)) {
            CellSet holders = position.places(digit).and(wing);
            CellSet losers = position.places(digit).and(holders.commonPeers());
            if (!losers.isEmpty() && !isSimpler(position, wing)) {
                Step step = Step.builder("wxyz-wing")
                        .eliminate(position, losers, Digits.of(digit))
                        .truths(wing)
                        .part("wing", Role.FIRST, wing, digits)
                        .part("holders", Role.EXCEPTION, holders, Digits.of(digit))
                        .build();
                if (!sink.test(step)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Whether it is a naked quad or an XY-chain, or holds a smaller subset or wing. */
    private static boolean isSimpler(Position position, CellSet wing) {
        boolean allPairs = true;
        for (int cell : wing.toArray()) {
            int count = Digits.count(position.candidates(cell));
            if (count < 2 || Digits.count(position.candidates(wing.without(cell))) < SIZE) {
                return true;
            }
            for (int other = wing.after(cell); other >= 0; other = wing.after(other)) {
                if (Digits.count(position.candidates(cell) | position.candidates(other)) == 2) {
                    return true;
                }
            }
            allPairs &= count == 2;
        }
        return allPairs || House.holding(wing).isPresent();
    }
}
