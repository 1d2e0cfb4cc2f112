package sudoku.domain.technique;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import sudoku.domain.generate.Generator;
import sudoku.domain.grid.Position;
import sudoku.domain.logic.Technique;
import sudoku.domain.search.Solver;
import sudoku.domain.step.Link;
import sudoku.domain.step.Step;
import sudoku.domain.step.Truth;

class PatternPropertiesTest {
    private static final Set<String> FAMILIES = Set.of("basic", "fish", "single-digit", "wing", "uniqueness");
    static final List<Technique> PATTERNS = Technique.ladder().stream()
            .filter(technique -> FAMILIES.contains(technique.family()))
            .toList();

    @Property(tries = 80, seed = "3")
    void everyStepIsProvedShapedAndTrueToTheSolution(@ForAll long seed) {
        Position solution = Solver.create().solve(Generator.minimal(seed)).get(0);
        for (Position position : TechniqueChecks.stuckPositions(seed)) {
            for (Technique technique : PATTERNS) {
                for (Step step : TechniqueChecks.provedSteps(technique.id(), position)) {
                    Statistics.collect(technique.family());
                    assertThat(step.eliminations()).noneMatch(gone -> solution.digit(gone.cell()) == gone.digit());
                    assertThat(step.deadly().isEmpty()).isNotEqualTo(technique.needsUniqueness());
                    assertThat(hasItsShape(step)).as("%s in %s", step, position).isTrue();
                    assertThat(step.links()).allMatch(link -> holds(position, link));
                }
            }
        }
        Statistics.coverage(
                coverage -> FAMILIES.forEach(family -> coverage.check(family).count(n -> n >= 50)));
    }

    private static boolean hasItsShape(Step step) {
        List<Truth> truths = step.truths();
        int size = truths.size();
        long cells = truths.stream().filter(Truth::isCell).count();
        boolean oneDigit =
                cells == 0 && truths.stream().map(Truth::digit).distinct().count() == 1;
        boolean oneHouse =
                cells == 0 && truths.stream().map(Truth::house).distinct().count() == 1;
        return switch (step.technique().replaceFirst("finned-|sashimi-", "")) {
            case "pointing", "claiming" -> oneDigit && size == 1;
            case "naked-pair" -> cells == 2 && size == 2;
            case "naked-triple", "xy-wing", "xyz-wing" -> cells == 3 && size == 3;
            case "naked-quad" -> cells == 4 && size == 4;
            case "hidden-pair" -> oneHouse && size == 2;
            case "hidden-triple" -> oneHouse && size == 3;
            case "hidden-quad" -> oneHouse && size == 4;
            case "x-wing", "skyscraper", "two-string-kite", "turbot-fish", "empty-rectangle" -> oneDigit && size == 2;
            case "swordfish" -> oneDigit && size == 3;
            case "jellyfish" -> oneDigit && size == 4;
            case "franken-fish", "mutant-fish" -> oneDigit && size >= 2 && size <= 7;
            case "simple-coloring", "multi-coloring" -> oneDigit && size >= 2;
            case "w-wing" -> cells == 2 && size == 3;
            case "remote-pair" -> cells == size && size >= 4 && size % 2 == 0;
            case "hidden-rectangle" -> oneDigit && size == 2 && step.deadly().size() == 4;
            case "unique-rectangle", "avoidable-rectangle" ->
                size <= 6 && step.deadly().size() == 4;
            case "unique-loop", "bug" -> size <= 6 && step.deadly().size() >= 6;
            default -> false;
        };
    }

    /** A strong link's ends are all that is left of its truth, and a weak link's ends are rivals. */
    private static boolean holds(Position position, Link link) {
        if (!link.isStrong()) {
            return link.from().digit() == link.to().digit()
                    && link.from().cells().commonPeers().containsAll(link.to().cells());
        }
        return link.truths().get(0).members(position).stream()
                .allMatch(member -> List.of(link.from(), link.to()).stream()
                        .anyMatch(end ->
                                end.digit() == member.digit() && end.cells().contains(member.cell())));
    }
}
