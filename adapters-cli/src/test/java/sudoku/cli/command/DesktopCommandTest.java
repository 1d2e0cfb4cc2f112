package sudoku.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sudoku.cli.TestCli;
import sudoku.cli.TestCli.Result;

class DesktopCommandTest {
    @Test
    void aBadCommandLineIsRefusedBeforeAnyWindowOpens() {
        Result result = TestCli.piped().run("desktop", "hard/1", "hard/2");
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("sudoku desktop does not take \"hard/2\"");
    }
}
