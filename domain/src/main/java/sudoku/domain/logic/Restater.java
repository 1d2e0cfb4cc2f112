package sudoku.domain.logic;

import java.util.List;
import java.util.Optional;
import sudoku.domain.grid.Position;
import sudoku.domain.step.Step;
import sudoku.domain.technique.forcing.Nets;

/** Finds another way to say a step that still follows but has changed its shape, as an X-Wing that gains a fin. */
final class Restater {
    private final List<Technique> rungs;
    private final Findings findings;
    private final Budget budget;

    Restater(List<Technique> rungs, Findings findings, Budget budget) {
        this.rungs = rungs;
        this.findings = findings;
        this.budget = budget;
    }

    /** The easiest allowed step that makes all of this step's eliminations. */
    Optional<Step> restate(Position position, Step step) {
        Optional<Step> pattern = isNet(Technique.of(step.technique())) ? Optional.empty() : pattern(position, step);
        return pattern.or(() ->
                Nets.reargue(position, step, budget).filter(net -> rungs.contains(Technique.of(net.technique()))));
    }

    private Optional<Step> pattern(Position position, Step step) {
        Findings.Look look = findings.at(position);
        for (Technique technique : rungs) {
            for (Step found : isNet(technique) ? List.<Step>of() : look.steps(technique)) {
                Step other = Placements.asEliminations(new Deduction(position, found));
                if (other.eliminations().containsAll(step.eliminations())) {
                    return Optional.of(other);
                }
            }
        }
        return Optional.empty();
    }

    private static boolean isNet(Technique technique) {
        return technique.family().equals("forcing");
    }
}
