package sudoku.application.wording.script;

import static sudoku.domain.step.Role.CAUSE;

import java.util.List;
import sudoku.domain.grid.CellSet;
import sudoku.domain.grid.Digits;
import sudoku.domain.grid.House;
import sudoku.domain.grid.Position;
import sudoku.domain.step.Part;
import sudoku.domain.step.Role;
import sudoku.domain.step.Step;

/** Wings and remote pairs. */
final class WingWording {
    private WingWording() {}

    static void write(Script s, Position position, Step step) {
        switch (step.technique()) {
            case "remote-pair" -> remotePair(s, step);
            case "w-wing" -> wWing(s, position, step);
            default -> pivotWing(s, step);
        }
    }

    private static void pivotWing(Script s, Step step) {
        Part pivot = step.part("pivot");
        int shared = step.eliminations().get(0).digit();
        Phrase name = s.cell(pivot.cells().first(), pivot.role());
        s.say("pivot", name, s.or(s.digits(pivot.digits(), pivot.role())));
        List<Phrase> holders = Reasons.cells(s, step.parts("wing"));
        for (Part wing : step.parts("wing")) {
            int taken = Digits.first(wing.digits() & ~Digits.of(shared));
            s.say(
                    "pivot.case",
                    s.digit(taken, pivot.role()),
                    s.cell(wing.cells().first(), wing.role()),
                    s.house(sharedHouse(pivot.cells(), wing), Role.COVER),
                    s.or(s.digits(wing.digits(), wing.role())),
                    s.digit(shared, wing.role()));
        }
        if (Digits.contains(pivot.digits(), shared)) {
            s.say("pivot.itself", name, s.digit(shared, pivot.role()));
            holders.add(name);
        }
        s.say("one-of", s.or(holders), s.digit(shared, CAUSE));
        Reasons.saySeesAll(s, step, holders.size());
    }

    private static void wWing(Script s, Position position, Step step) {
        List<Part> wings = step.parts("wing");
        Part bridge = step.part("bridge");
        int shared = step.eliminations().get(0).digit();
        s.say(
                "twins",
                s.and(Reasons.cells(s, wings)),
                s.or(s.digits(wings.get(0).digits(), CAUSE)));
        Reasons.sayPlaces(s, position, step);
        for (Part wing : wings) {
            CellSet end = bridge.cells().and(wing.cells().commonPeers());
            s.say(
                    "bridge.case",
                    s.cell(end.first(), bridge.role()),
                    s.digit(Digits.first(bridge.digits()), bridge.role()),
                    s.cell(wing.cells().first(), wing.role()),
                    s.house(sharedHouse(end, wing), Role.COVER),
                    s.digit(shared, wing.role()));
        }
        s.say("one-of", s.or(Reasons.cells(s, wings)), s.digit(shared, CAUSE));
        Reasons.saySeesAll(s, step, wings.size());
    }

    private static void remotePair(Script s, Step step) {
        List<Part> chain = step.parts("cell");
        List<Phrase> cells = Reasons.cells(s, chain);
        List<Phrase> digits = s.digits(chain.get(0).digits(), CAUSE);
        s.say("twins", s.and(cells), s.or(digits));
        s.say("alternate", cells.get(0), cells.get(cells.size() - 1), digits.get(0), digits.get(1));
        s.say("sees-ends", Reasons.losers(s, step), s.conclusion(step));
    }

    private static House sharedHouse(CellSet cell, Part wing) {
        return House.holding(cell.or(wing.cells())).orElseThrow();
    }
}
