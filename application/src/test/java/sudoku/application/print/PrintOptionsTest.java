package sudoku.application.print;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import sudoku.application.text.Language;

class PrintOptionsTest {
    private final PrintOptions plain = PrintOptions.in(Language.JA);

    @Test
    void eachChangeKeepsTheOthersAndLeavesTheOriginalAlone() {
        PrintOptions changed = plain.withFont(Path.of("a.ttf"))
                .withPaper(Paper.LETTER)
                .withPerPage(6)
                .withTitle("Club")
                .withMarks(true)
                .withAnswers(true)
                .withLevels(false);

        assertThat(changed.withTitle("Club")).usingRecursiveComparison().isEqualTo(changed);
        assertThat(changed.font()).contains(Path.of("a.ttf"));
        assertThat(changed.paper()).isEqualTo(Paper.LETTER);
        assertThat(changed.perPage()).isEqualTo(6);
        assertThat(changed.title()).isEqualTo("Club");
        assertThat(changed.marks() && changed.answers() && !changed.levels()).isTrue();
        assertThat(plain).usingRecursiveComparison().isEqualTo(PrintOptions.in(Language.JA));
    }

    @Test
    void refusesANumberThatFitsNoPage() {
        assertThatIllegalArgumentException().isThrownBy(() -> plain.withPerPage(3));
    }
}
