package sudoku.domain.technique.unique;

import java.util.function.Predicate;
import sudoku.domain.grid.CellSet;
import sudoku.domain.grid.Digits;
import sudoku.domain.grid.House;
import sudoku.domain.grid.Position;
import sudoku.domain.step.Step;
import sudoku.domain.technique.Finder;
import sudoku.domain.technique.Scan;

/** Four blank cells in two rows, two columns and two boxes cannot hold only two digits. Types 1 to 6. */
final class UniqueRectangle implements Finder {
    private static final String ID = "unique-rectangle";

    @Override
    public boolean find(Scan scan, Predicate<Step> sink) {
        Escapes escapes = new Escapes(ID, scan, sink);
        for (DeadlyPattern rectangle : Rectangles.of(scan).blank()) {
            boolean goOn = House.holding(rectangle.escapes()).isPresent()
                    ? escapes.allTypes(rectangle)
                    : escapes.oneDigit(rectangle, "type-5")
                            && diagonal(scan.position(), rectangle, House.Kind.ROW, escapes)
                            && diagonal(scan.position(), rectangle, House.Kind.COLUMN, escapes);
            if (!goOn) {
                return false;
            }
        }
        return true;
    }

    /** Type 6: a digit forms an X-Wing on the rectangle, and must avoid the diagonal that has the extras. */
    private static boolean diagonal(Position position, DeadlyPattern rectangle, House.Kind kind, Escapes escapes) {
        CellSet diagonal = rectangle.escapes();
        if (diagonal.size() != 2) {
            return true;
        }
        for (int digit : Digits.toArray(rectangle.pair(diagonal.first()))) {
            CellSet lines = House.of(kind, diagonal.first())
                    .cells()
                    .or(House.of(kind, diagonal.after(diagonal.first())).cells());
            if (position.places(digit).and(lines).equals(rectangle.cells())) {
                Step.Builder step = rectangle.step(ID, "type-6").eliminate(position, diagonal, Digits.of(digit));
                for (int corner : diagonal.toArray()) {
                    House line = House.of(kind, corner);
                    Escapes.confine(
                            step,
                            digit,
                            line,
                            position.places(digit, line).without(corner).first(),
                            corner);
                }
                if (!escapes.offer(step)) {
                    return false;
                }
            }
        }
        return true;
    }
}
