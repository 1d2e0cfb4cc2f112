package sudoku.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.application.text.Language;

class InvocationTest {
    @Test
    void readsOptionsOnEitherSideOfTheInput() {
        assertThat(Invocation.of("--verbose", "hard/3", "--lang", "ja"))
                .isEqualTo(new Invocation(Optional.of("hard/3"), Optional.of(Language.JA), true, false, List.of()));
        assertThat(Invocation.of("--lang=en", "-h"))
                .isEqualTo(new Invocation(Optional.empty(), Optional.of(Language.EN), false, true, List.of()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"-", "--3-5--1-"})
    void takesDashesForAnInput(String input) {
        assertThat(Invocation.of(input).input()).contains(input);
    }

    @ParameterizedTest
    @CsvSource({"--lang fr,\"fr\"", "--lang,en or ja", "--colour,--colour", "one two,not 2"})
    void namesWhatIsWrong(String arguments, String named) {
        assertThat(Invocation.of(arguments.split(" ")).problems().get(0).in(Language.EN))
                .contains(named);
    }
}
