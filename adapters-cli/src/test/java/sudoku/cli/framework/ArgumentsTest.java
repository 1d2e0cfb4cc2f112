package sudoku.cli.framework;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Supplier;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import sudoku.application.text.UserException;
import sudoku.cli.Samples;

class ArgumentsTest {
    private static final String DASHED = Samples.EASY.replace('.', '-');
    private static final Option KINDS = Option.list("kind", "ID", List.of("a", "b"));
    private static final Syntax SYNTAX = Syntax.of(Texts.BUNDLE).batch().options(KINDS, Option.text("name", "TEXT"));

    @Provide
    Arbitrary<List<String>> lines() {
        return Arbitraries.of(
                        "--json",
                        "--threads",
                        "--kind",
                        "--name",
                        "--name=x",
                        "-v",
                        "--",
                        "--odd",
                        "2",
                        "0",
                        "-1",
                        "a,b",
                        "true",
                        "-",
                        "",
                        "@file",
                        DASHED)
                .list()
                .ofMaxSize(5);
    }

    @Property(seed = "1", tries = 1500)
    void theShortCutAgreesWithPicocli(@ForAll("lines") List<String> words) {
        assertThat(outcome(() -> Arguments.parse(SYNTAX, words))).isEqualTo(outcome(() -> Parser.parse(SYNTAX, words)));
    }

    private static Object outcome(Supplier<Arguments> parse) {
        try {
            return parse.get();
        } catch (UserException e) {
            return e.getMessage();
        }
    }

    @Test
    void anEverydayLineTakesTheShortCut() {
        assertThat(Arguments.plainly(SYNTAX, List.of("--threads", "1", "--json", DASHED)))
                .extracting(Arguments::operands)
                .isEqualTo(List.of(DASHED));
    }

    @Test
    void aListMayBeSplitAndRepeated() {
        assertThat(Arguments.parse(SYNTAX, List.of("--kind", "a,b", "--kind=a")).values())
                .containsEntry(KINDS, List.of("a", "b", "a"));
    }
}
