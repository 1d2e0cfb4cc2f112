package sudoku.domain.logic;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import sudoku.domain.grid.Candidate;
import sudoku.domain.grid.Position;
import sudoku.domain.proof.ProofChecker;
import sudoku.domain.step.Step;

/**
 * Cuts a reason down until its digit needs every step. Slicing alone is not enough: a step may still follow with an
 * earlier one gone, or remove the earlier one's candidates itself.
 */
final class Pruner {
    private final Position start;
    private final Restater restater;
    private final Findings findings;

    Pruner(Position start, List<Technique> rungs, Findings findings, Budget budget) {
        this.start = start;
        this.restater = new Restater(rungs, findings, budget);
        this.findings = findings;
    }

    /** The last deduction is the single. Each step of the result is worded for the position that it is made in. */
    List<Deduction> prune(List<Deduction> slice) {
        List<Deduction> kept = restate(slice).orElse(slice);
        int dropped = kept.size() - 2;
        while (dropped >= 0) {
            Optional<List<Deduction>> shorter = without(kept, dropped).flatMap(this::restate);
            if (shorter.isPresent()) {
                kept = shorter.get();
                dropped = kept.size() - 2;
            } else {
                dropped--;
            }
        }
        return kept;
    }

    /** The steps with only the eliminations that a later step rests on. */
    List<Step> trimmed(List<Deduction> reason) {
        List<Step> steps = new ArrayList<>();
        Set<Candidate> wanted = new HashSet<>();
        for (int i = reason.size() - 1; i >= 0; i--) {
            steps.add(0, reason.get(i).step().keeping(wanted));
            wanted.addAll(reason.get(i).premisesIn(start));
        }
        return steps;
    }

    /** The steps with all of their eliminations that are still open when their turn comes. */
    List<Step> whole(List<Deduction> reason) {
        List<Step> steps = new ArrayList<>();
        Position position = start;
        for (Deduction deduction : reason) {
            Step step = deduction
                    .step()
                    .keeping(deduction.step().eliminations().stream()
                            .filter(position::isOpen)
                            .toList());
            steps.add(step);
            position = step.applyTo(position);
        }
        return steps;
    }

    /** Replays without one step, keeping of each later step what still follows. Empty if the digit is lost. */
    private Optional<List<Deduction>> without(List<Deduction> reason, int dropped) {
        List<Deduction> rest = new ArrayList<>();
        Position position = start;
        for (int i = 0; i < reason.size() - 1; i++) {
            if (i != dropped) {
                Deduction deduction = i < dropped ? reason.get(i) : recomputed(reason.get(i), position);
                rest.add(deduction);
                position = position.eliminate(deduction.step().eliminations());
            }
        }
        Deduction single = reason.get(reason.size() - 1);
        rest.add(single);
        return single.premisesIn(position).size() == 1 ? Optional.of(rest) : Optional.empty();
    }

    private Deduction recomputed(Deduction deduction, Position position) {
        Step step = deduction.step();
        Technique technique = Technique.of(step.technique());
        if (technique.family().equals("basic")) {
            for (Step twin : findings.at(position).steps(technique)) {
                if (twin.truths().equals(step.truths()) && twin.eliminations().containsAll(open(step, position))) {
                    return new Deduction(position, twin);
                }
            }
        }
        if (deduction.looksTheSameIn(position)) {
            return deduction;
        }
        List<Candidate> following = new ArrayList<>();
        for (Candidate gone : open(step, position)) {
            if (ProofChecker.proves(position, step.keeping(List.of(gone)))) {
                following.add(gone);
            }
        }
        return new Deduction(deduction.position(), step.keeping(following));
    }

    private static List<Candidate> open(Step step, Position position) {
        return step.eliminations().stream().filter(position::isOpen).toList();
    }

    /**
     * Leaves out steps that nothing rests on, and rewords those whose pattern looks different once only the needed
     * eliminations are made. Empty if no allowed technique says the same.
     */
    private Optional<List<Deduction>> restate(List<Deduction> reason) {
        List<Deduction> current = reason;
        for (int round = 0; round <= 2 * reason.size(); round++) {
            List<Step> needed = trimmed(current);
            List<Deduction> next = new ArrayList<>();
            boolean changed = false;
            Position position = start;
            for (int i = 0; i < current.size() - 1; i++) {
                Deduction deduction = current.get(i);
                Step wanted = needed.get(i).keeping(open(needed.get(i), position));
                if (wanted.eliminations().isEmpty()) {
                    changed = true;
                    continue;
                }
                if (!deduction.looksTheSameIn(position)) {
                    Optional<Step> again = restater.restate(position, wanted);
                    if (again.isEmpty()) {
                        return Optional.empty();
                    }
                    deduction = new Deduction(position, again.get());
                    changed = true;
                }
                next.add(deduction);
                position = wanted.applyTo(position);
            }
            next.add(current.get(current.size() - 1));
            if (!changed) {
                return Optional.of(next);
            }
            current = next;
        }
        return Optional.empty();
    }
}
