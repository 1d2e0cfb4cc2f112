package sudoku.domain.technique;

import java.util.ArrayList;
import java.util.List;
import sudoku.domain.logic.Technique;
import sudoku.domain.step.Step;
import sudoku.domain.technique.als.AlsFinders;
import sudoku.domain.technique.basic.BasicFinders;
import sudoku.domain.technique.chain.ChainFinders;
import sudoku.domain.technique.digit.DigitFinders;
import sudoku.domain.technique.fish.FishFinders;
import sudoku.domain.technique.forcing.ForcingFinders;
import sudoku.domain.technique.unique.UniqueFinders;
import sudoku.domain.technique.wing.WingFinders;

/** The finder of each technique. A family's classes load only when a puzzle needs them. */
public final class Finders {
    private Finders() {}

    public static Finder of(Technique technique) {
        String id = technique.id();
        return switch (technique.family()) {
            case "basic" -> BasicFinders.of(id);
            case "fish" -> FishFinders.of(id);
            case "single-digit" -> DigitFinders.of(id);
            case "wing" -> WingFinders.of(id);
            case "uniqueness" -> UniqueFinders.of(id);
            case "chain" -> ChainFinders.of(id);
            case "als" -> AlsFinders.of(id);
            case "forcing" -> ForcingFinders.of(id);
            default -> throw new IllegalArgumentException("No finder for " + id);
        };
    }

    /** Every step that the technique's finder offers. */
    public static List<Step> all(Technique technique, Scan scan) {
        List<Step> steps = new ArrayList<>();
        of(technique).find(scan, steps::add);
        return steps;
    }
}
