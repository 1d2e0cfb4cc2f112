package sudoku.application.wording.script;

import static sudoku.domain.step.Role.ELIMINATION;
import static sudoku.domain.step.Role.FIRST;
import static sudoku.domain.step.Role.SECOND;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.domain.grid.Candidate;
import sudoku.domain.grid.CellSet;
import sudoku.domain.grid.Digits;
import sudoku.domain.grid.Position;
import sudoku.domain.step.Step;

/** Aligned exclusion: for each elimination, every way to fill the other base cells, and what is wrong with it. */
final class AlignedWording {
    private final Script s;
    private final Position position;
    private final Step step;
    private final CellSet base;
    private final CellSet excluders;

    AlignedWording(Script s, Position position, Step step) {
        this.s = s;
        this.position = position;
        this.step = step;
        this.base = step.part("base").cells();
        this.excluders = step.part("excluders").cells();
    }

    void write() {
        List<Phrase> seen = new ArrayList<>();
        for (int cell : excluders.toArray()) {
            seen.add(s.phrase("aligned.cell", s.cell(cell, SECOND), s.or(s.digits(position.candidates(cell), SECOND))));
        }
        s.say("aligned." + step.variant(), s.and(s.cells(base, FIRST)), s.and(seen));
        for (Candidate gone : step.eliminations()) {
            s.newLine(0).say("aligned.suppose", s.cell(gone.cell(), ELIMINATION), s.digit(gone.digit(), ELIMINATION));
            writeCases(List.of(gone), base.without(gone.cell()));
            s.newLine(0).say("aligned.none", s.cannot(List.of(gone), ELIMINATION));
        }
    }

    /** Tries each digit in the next of the base cells that are still to fill. */
    private void writeCases(List<Candidate> chosen, CellSet toFill) {
        int cell = toFill.first();
        for (int digit : Digits.toArray(position.candidates(cell))) {
            Candidate tried = Candidate.of(cell, digit);
            List<Candidate> filling = new ArrayList<>(chosen);
            filling.add(tried);
            Optional<Candidate> clash = chosen.stream().filter(tried::rivals).findFirst();
            int emptied = emptiedBy(filling);
            Phrase cellName = s.cell(cell, FIRST);
            Phrase digitName = s.digit(digit, FIRST);
            s.newLine(chosen.size());
            if (clash.isPresent()) {
                s.say("aligned.clash", cellName, digitName, s.cell(clash.get().cell(), FIRST));
            } else if (emptied >= 0) {
                s.say("aligned.empties", cellName, digitName, s.cell(emptied, SECOND));
            } else if (toFill.size() > 1) {
                s.say("aligned.next", cellName, digitName, s.cell(toFill.after(cell), FIRST));
                writeCases(filling, toFill.without(cell));
            }
        }
    }

    /** An excluder that has no digit left, or -1. */
    private int emptiedBy(List<Candidate> filling) {
        int used = 0;
        for (Candidate chosen : filling) {
            used |= Digits.of(chosen.digit());
        }
        for (int cell : excluders.toArray()) {
            if ((position.candidates(cell) & ~used) == 0) {
                return cell;
            }
        }
        return -1;
    }
}
