package sudoku.application.wording.script;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sudoku.application.text.Language;
import sudoku.application.wording.Explanation;
import sudoku.application.wording.Wording;
import sudoku.domain.grid.CellSet;
import sudoku.domain.grid.Digits;
import sudoku.domain.grid.House;
import sudoku.domain.logic.Hint;
import sudoku.domain.logic.Technique;
import sudoku.domain.step.Role;
import sudoku.domain.step.Step;
import sudoku.domain.step.Truth;

/** The early stages of a hint, which give as little away as they can. */
public final class Nudges {
    private static final int MOST_PLACES = 4;

    private Nudges() {}

    public static Explanation where(Language language, Hint hint) {
        Script s = new Script(language, Script.COMMON);
        Step first = hint.steps().get(0);
        List<House> houses = new ArrayList<>();
        CellSet cells = CellSet.NONE;
        int digits = 0;
        for (Truth truth : first.truths()) {
            if (truth.isCell()) {
                cells = cells.with(truth.cell());
            } else {
                digits |= Digits.of(truth.digit());
                if (!houses.contains(truth.house())) {
                    houses.add(truth.house());
                }
            }
        }
        if (!first.deadly().isEmpty()) {
            CellSet pattern = CellSet.of(
                    first.deadly().keySet().stream().mapToInt(Integer::intValue).toArray());
            lookAtCells(s, pattern, first);
        } else if (cells.isEmpty() && houses.size() == 1 && (hint.steps().size() == 1 || Digits.count(digits) > 1)) {
            s.say("where.at", s.house(houses.get(0), Role.CAUSE));
        } else if (cells.isEmpty() && Digits.count(digits) == 1 && houses.size() <= MOST_PLACES) {
            s.say("where.digit", s.digit(Digits.first(digits), Role.CAUSE), s.and(s.houses(houses, Role.CAUSE)));
        } else {
            lookAtCells(s, houses.isEmpty() ? cells : CellSet.NONE, first);
        }
        return s.finish();
    }

    private static void lookAtCells(Script s, CellSet cells, Step step) {
        if (cells.size() > 1 && House.holding(cells).isPresent()) {
            s.say("where.at", s.house(House.holding(cells).orElseThrow(), Role.CAUSE));
        } else if (!cells.isEmpty() && cells.size() <= MOST_PLACES) {
            s.say("where.at", s.and(s.cells(cells, Role.CAUSE)));
        } else {
            var target = (step.eliminations().isEmpty() ? step.placements() : step.eliminations()).get(0);
            s.say("where.suppose", s.cell(target.cell(), Role.CAUSE), s.digit(target.digit(), Role.CAUSE));
        }
    }

    public static Explanation techniques(Language language, Hint hint) {
        Script s = new Script(language, Script.COMMON);
        Map<String, Integer> counts = new LinkedHashMap<>();
        for (Step step : hint.steps()) {
            counts.merge(step.technique(), 1, Integer::sum);
        }
        List<Phrase> names = new ArrayList<>();
        counts.forEach((id, count) -> {
            Phrase name = Phrase.plain(Wording.in(language).name(Technique.of(id)));
            names.add(count == 1 ? name : s.phrase("techniques.times", name, Phrase.plain(count.toString())));
        });
        Phrase last = names.remove(names.size() - 1);
        return (names.isEmpty() ? s.say("techniques.one", last) : s.say("techniques.many", s.and(names), last))
                .finish();
    }
}
