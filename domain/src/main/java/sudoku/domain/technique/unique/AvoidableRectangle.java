package sudoku.domain.technique.unique;

import java.util.function.Predicate;
import sudoku.domain.step.Step;
import sudoku.domain.technique.Finder;
import sudoku.domain.technique.Scan;

/** A rectangle stays deadly when some corners are solved, as long as none is a given. Types 1 and 2. */
final class AvoidableRectangle implements Finder {
    @Override
    public boolean find(Scan scan, Predicate<Step> sink) {
        Escapes escapes = new Escapes("avoidable-rectangle", scan, sink);
        for (DeadlyPattern rectangle : Rectangles.of(scan).partlyFilled()) {
            if (!escapes.oneCell(rectangle) || !escapes.oneDigit(rectangle, "type-2")) {
                return false;
            }
        }
        return true;
    }
}
