package sudoku.domain.technique.fish;

import java.util.function.Predicate;
import sudoku.domain.grid.Position;
import sudoku.domain.step.Step;
import sudoku.domain.technique.Finder;
import sudoku.domain.technique.IdleTruths;
import sudoku.domain.technique.Scan;

/** A digit's places in N lines lie in N crossing lines, so the rest of the crossing lines lose it. */
final class PlainFish implements Finder {
    private final String id;
    private final int size;

    PlainFish(String id, int size) {
        this.id = id;
        this.size = size;
    }

    @Override
    public boolean find(Scan scan, Predicate<Step> sink) {
        scan.budget().spend(162L * size);
        Predicate<Step> lean = IdleTruths.leanOnly(scan, sink);
        for (int digit = 1; digit <= 9; digit++) {
            if (!find(scan.position(), digit, true, lean) || !find(scan.position(), digit, false, lean)) {
                return false;
            }
        }
        return true;
    }

    private boolean find(Position position, int digit, boolean rows, Predicate<Step> sink) {
        LinePlaces lines = new LinePlaces(position, digit, rows);
        return lines.visitBases(size, size, base -> {
            int cover = lines.crossings(base);
            return Integer.bitCount(cover) < size
                    || (lines.crossings(Fish.ROWS & ~base) & cover) == 0
                    || sink.test(lines.fish(base, cover).step(id, position));
        });
    }
}
