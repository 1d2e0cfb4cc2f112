package sudoku.domain.technique.unique;

import java.util.function.Predicate;
import sudoku.domain.grid.CellSet;
import sudoku.domain.grid.Digits;
import sudoku.domain.grid.House;
import sudoku.domain.grid.Position;
import sudoku.domain.step.Step;
import sudoku.domain.technique.Finder;
import sudoku.domain.technique.Scan;

/**
 * Across from a corner with no extras, one digit of the pair keeps to the rectangle in both row and column. The other
 * digit in that far corner would force the deadly pattern.
 */
final class HiddenRectangle implements Finder {
    private static final String ID = "hidden-rectangle";

    @Override
    public boolean find(Scan scan, Predicate<Step> sink) {
        Escapes escapes = new Escapes(ID, scan, sink);
        for (DeadlyPattern rectangle : Rectangles.of(scan).blank()) {
            for (int plain : rectangle.cells().minus(rectangle.escapes()).toArray()) {
                if (!offer(scan.position(), rectangle, Rectangles.opposite(rectangle, plain), escapes)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean offer(Position position, DeadlyPattern rectangle, int far, Escapes escapes) {
        House row = House.of(House.Kind.ROW, far);
        House column = House.of(House.Kind.COLUMN, far);
        int pair = rectangle.pair(far);
        for (int digit : Digits.toArray(pair)) {
            CellSet inRow = position.places(digit, row).without(far);
            CellSet inColumn = position.places(digit, column).without(far);
            if (position.isOpen(far, digit)
                    && inRow.size() == 1
                    && inColumn.size() == 1
                    && rectangle.cells().containsAll(inRow.or(inColumn))) {
                Step.Builder step =
                        rectangle.step(ID, "").eliminate(position, CellSet.of(far), pair & ~Digits.of(digit));
                Escapes.confine(step, digit, row, far, inRow.first());
                Escapes.confine(step, digit, column, far, inColumn.first());
                if (!escapes.offer(step)) {
                    return false;
                }
            }
        }
        return true;
    }
}
