package sudoku.application.wording;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.application.text.Language;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.Position;
import sudoku.domain.logic.Budget;
import sudoku.domain.logic.Ladder;
import sudoku.domain.logic.Technique;
import sudoku.domain.proof.ProofChecker;
import sudoku.domain.search.Solver;
import sudoku.domain.step.Step;

class PatternWordingTest {
    private static final Pattern CELL = Pattern.compile("r\\dc\\d");

    static List<Technique> patterns() {
        Set<String> families = Set.of("basic", "fish", "single-digit", "wing", "uniqueness");
        return Technique.ladder().stream()
                .filter(technique -> families.contains(technique.family()))
                .toList();
    }

    @ParameterizedTest
    @CsvFileSource(resources = "pattern-sentences.csv", delimiter = '|')
    void eachFormGivesItsOwnReason(String id, String sentence, String text) {
        Position position = Position.parse(text);
        Step step = Ladder.smallestStep(position, Technique.of(id), Budget.unlimited())
                .orElseThrow();

        assertThat(Wording.in(Language.EN).explain(position, step).text()).contains(sentence);
        assertBothLanguagesNameTheCells(position, step);
    }

    @ParameterizedTest
    @MethodSource("patterns")
    void eachLessonShowsAProvedStepInAProperPuzzle(Technique technique) {
        for (Language language : Language.values()) {
            Lesson lesson = Wording.in(language).lesson(technique);

            assertThat(lesson.text()).isNotBlank();
            assertThat(Solver.create().solve(lesson.position().puzzle())).hasSize(1);
            assertThat(ProofChecker.fault(lesson.position(), lesson.step())).isEmpty();
            assertBothLanguagesNameTheCells(lesson.position(), lesson.step());
        }
    }

    private static void assertBothLanguagesNameTheCells(Position position, Step step) {
        Set<String> named = cellsNamed(Language.EN, position, step);
        assertThat(cellsNamed(Language.JA, position, step)).isEqualTo(named);
        step.eliminations().forEach(gone -> assertThat(named).contains(Cells.name(gone.cell())));
        step.truths().stream()
                .flatMap(truth -> truth.members(position).stream())
                .forEach(member -> assertThat(named).contains(Cells.name(member.cell())));
    }

    private static Set<String> cellsNamed(Language language, Position position, Step step) {
        return CELL.matcher(Wording.in(language).explain(position, step).text())
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toSet());
    }
}
