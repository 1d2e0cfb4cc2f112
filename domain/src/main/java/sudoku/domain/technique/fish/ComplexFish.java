package sudoku.domain.technique.fish;

import java.util.function.Predicate;
import sudoku.domain.grid.CellSet;
import sudoku.domain.step.Step;
import sudoku.domain.technique.Finder;
import sudoku.domain.technique.Scan;

/**
 * Franken and mutant fish, with or without fins. One removal often has hundreds of them, so each gets only its
 * smallest.
 */
final class ComplexFish implements Finder {
    private static final int LARGEST = 7;

    private final String id;
    private final Fish.Shape shape;
    private final int largestTaught;

    ComplexFish(String id, Fish.Shape shape, int largestTaught) {
        this.id = id;
        this.shape = shape;
        this.largestTaught = largestTaught;
    }

    @Override
    public boolean find(Scan scan, Predicate<Step> sink) {
        for (int digit = 1; digit <= 9; digit++) {
            CellSet targets = Templates.of(scan).unused(digit);
            for (int size = 2; size <= (scan.isExhaustive() ? LARGEST : largestTaught); size++) {
                for (int target = targets.first(); target >= 0; target = targets.after(target)) {
                    Fish fish = new FishSearch(scan, digit, target, shape, size).simplest();
                    if (fish != null) {
                        targets = targets.minus(fish.losers(scan.position()));
                        if (!sink.test(fish.step(id, scan.position()))) {
                            return false;
                        }
                    }
                }
            }
        }
        return true;
    }
}
