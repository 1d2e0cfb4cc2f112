package sudoku.domain.technique.basic;

import java.util.function.Predicate;
import sudoku.domain.grid.CellSet;
import sudoku.domain.grid.Digits;
import sudoku.domain.grid.House;
import sudoku.domain.grid.Position;
import sudoku.domain.step.Role;
import sudoku.domain.step.Step;
import sudoku.domain.step.Truth;
import sudoku.domain.technique.Finder;
import sudoku.domain.technique.Scan;

/** All places of a digit in one house lie in a second house, so the rest of the second loses it. */
final class LockedCandidates implements Finder {
    private final String id;
    private final boolean fromBox;

    LockedCandidates(String id, boolean fromBox) {
        this.id = id;
        this.fromBox = fromBox;
    }

    @Override
    public boolean find(Scan scan, Predicate<Step> sink) {
        Position position = scan.position();
        scan.budget().spend(243);
        for (int index = fromBox ? 18 : 0; index < (fromBox ? 27 : 18); index++) {
            House base = House.of(index);
            for (int digit = 1; digit <= 9; digit++) {
                CellSet places = position.places(digit, base);
                if (places.size() < 2 || places.size() > 3) {
                    continue;
                }
                House cover = coverOf(places);
                CellSet losers = position.places(digit, cover).minus(places);
                if (cover.cells().containsAll(places) && !losers.isEmpty()) {
                    Step step = Step.builder(id)
                            .eliminate(position, losers, Digits.of(digit))
                            .truth(Truth.of(digit, base))
                            .part("base", Role.CAUSE, places, Digits.of(digit), base)
                            .part("cover", Role.COVER, CellSet.NONE, 0, cover)
                            .build();
                    if (!sink.test(step)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    /** The only other house that could hold all these places. */
    private House coverOf(CellSet places) {
        if (!fromBox) {
            return House.of(House.Kind.BOX, places.first());
        }
        House row = House.of(House.Kind.ROW, places.first());
        return row.cells().containsAll(places) ? row : House.of(House.Kind.COLUMN, places.first());
    }
}
