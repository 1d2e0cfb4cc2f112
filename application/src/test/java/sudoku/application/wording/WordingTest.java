package sudoku.application.wording;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import sudoku.application.port.in.Advice;
import sudoku.application.port.in.HintOptions;
import sudoku.application.service.HintingService;
import sudoku.application.text.Language;
import sudoku.domain.generate.Generator;
import sudoku.domain.grid.Candidate;
import sudoku.domain.grid.Cells;
import sudoku.domain.logic.Hint;
import sudoku.domain.step.StepAt;

class WordingTest {
    @Property(seed = "1", tries = 300)
    void everyStepOfAPathIsWholeSentencesThatNameItsCells(@ForAll long seed, @ForAll Language language) {
        Wording wording = Wording.in(language);
        Advice path = new HintingService().explain(Generator.minimal(seed), HintOptions.DEFAULT);
        for (StepAt at : path.steps()) {
            String text = wording.explain(at.position(), at.step()).text();
            assertThat(text).endsWith(language == Language.JA ? "。" : ".").doesNotContainPattern("\\{\\d}|null");
            for (Candidate placed : at.step().placements()) {
                assertThat(text).contains(Cells.name(placed.cell()));
            }
            for (Candidate gone : at.step().eliminations()) {
                assertThat(text).contains(Cells.name(gone.cell()));
            }
        }
        for (Hint hint : path.hints()) {
            assertThat(wording.where(hint).text()).isNotBlank().doesNotContainPattern("\\{\\d}");
            assertThat(wording.techniques(hint).text()).isNotBlank().doesNotContainPattern("\\{\\d}");
        }
    }
}
