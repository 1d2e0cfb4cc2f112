package sudoku.domain.technique.basic;

import java.util.function.Predicate;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.Digits;
import sudoku.domain.step.Step;
import sudoku.domain.step.Truth;
import sudoku.domain.technique.Finder;
import sudoku.domain.technique.Scan;

/** A cell has one candidate left. */
final class NakedSingle implements Finder {
    @Override
    public boolean find(Scan scan, Predicate<Step> sink) {
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            int digits = scan.position().candidates(cell);
            if (Digits.count(digits) == 1) {
                Step step = Step.builder("naked-single")
                        .place(cell, Digits.first(digits))
                        .truth(Truth.of(cell))
                        .build();
                if (!sink.test(step)) {
                    return false;
                }
            }
        }
        return true;
    }
}
