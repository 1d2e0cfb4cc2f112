package sudoku.domain.logic;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import sudoku.domain.grid.Position;
import sudoku.domain.step.Step;
import sudoku.domain.technique.Finders;
import sudoku.domain.technique.Scan;
import sudoku.domain.technique.forcing.Nets;

/** Finds another way to say a step that still follows but has changed its shape, as an X-Wing that gains a fin. */
final class Restater {
    private final List<Technique> rungs;
    private final Budget budget;

    Restater(List<Technique> rungs, Budget budget) {
        this.rungs = rungs;
        this.budget = budget;
    }

    /** The easiest allowed step that makes all of this step's eliminations. */
    Optional<Step> restate(Position position, Step step) {
        if (!isNet(Technique.of(step.technique()))) {
            Scan scan = Scan.quick(position, budget);
            for (Technique technique : rungs) {
                Optional<Step> pattern = isNet(technique)
                        ? Optional.empty()
                        : Finders.all(technique, scan).stream()
                                .map(other -> Placements.asEliminations(new Deduction(position, other)))
                                .filter(other -> other.eliminations().containsAll(step.eliminations()))
                                .min(Comparator.comparingInt(Effort::length));
                if (pattern.isPresent()) {
                    return pattern;
                }
            }
        }
        return Nets.reargue(position, step, budget).filter(net -> rungs.contains(Technique.of(net.technique())));
    }

    private static boolean isNet(Technique technique) {
        return technique.family().equals("forcing");
    }
}
