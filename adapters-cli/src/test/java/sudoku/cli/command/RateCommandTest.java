package sudoku.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sudoku.cli.TestCli;

class RateCommandTest {
    private static final String X_WING =
            "4.391.....75.......9.....647..8..51..5...9......6......8..234.9......2...2...4...";
    private static final String EMPTY = ".".repeat(81);

    @Test
    void aPipedLineHasThePuzzleItsNumbersAndItsLevel() {
        TestCli.Result result = TestCli.piped().run("rate", X_WING);

        assertThat(result.lines()).containsExactly(X_WING + " ED=3.2/1.5/1.5 hard");
        assertThat(result.status()).isZero();
    }

    @Test
    void jsonHasNumbersAndTheTechniquesUsed() {
        assertThat(TestCli.piped().run("rate", "--json", X_WING).out())
                .contains("\"er\":3.2,\"ep\":1.5,\"ed\":1.5,\"level\":\"hard\",\"hardest\":\"x-wing\"")
                .contains("{\"method\":\"x-wing\",\"technique\":\"x-wing\",\"count\":");
    }

    @Test
    void aPuzzleWithoutOneSolutionGetsItsStatusAndStopsNothing() {
        TestCli.Result result = TestCli.piped().stdin(EMPTY + '\n' + X_WING).run("rate");

        assertThat(result.lines()).containsExactly(EMPTY + " multiple-solutions", X_WING + " ED=3.2/1.5/1.5 hard");
        assertThat(result.status()).isEqualTo(1);
        assertThat(TestCli.piped().run("rate", "--json", EMPTY).out())
                .contains("\"status\":\"multiple-solutions\"")
                .doesNotContain("\"er\"");
    }

    @Test
    void aFullGridRatesZero() {
        String full = TestCli.piped().run("solve", X_WING).out().strip();

        assertThat(TestCli.piped().run("rate", full).lines()).containsExactly(full + " ED=0.0/0.0/0.0 easy");
        assertThat(TestCli.piped().run("rate", "--json", full).out()).contains("\"status\":\"solved\",\"er\":0.0");
        assertThat(TestCli.atTerminal().run("rate", full).out()).contains("rates 0.0");
    }

    @Test
    void aTerminalShowsTheBoardAndTheTechniquesInEitherLanguage() {
        assertThat(TestCli.atTerminal().run("rate", X_WING).out())
                .contains("r9 │", "Hard, rated 3.2", "Hardest technique: X-Wing")
                .containsPattern("1\\.2 +\\d+  Hidden single in a box");
        assertThat(TestCli.atTerminal().run("rate", "--lang", "ja", X_WING).out())
                .contains("評価値 3.2", "最も難しい解法：Xウイング", "隠れたシングル（ブロック）");
    }

    @Test
    void threadsChangeNothing() {
        String puzzles =
                TestCli.piped().run("generate", "--count", "40", "--seed", "1").out();
        TestCli.Result one = TestCli.piped().stdin(puzzles).run("rate", "--json", "--threads", "1");

        assertThat(one.lines()).hasSize(40);
        assertThat(TestCli.piped().stdin(puzzles).run("rate", "--json", "--threads", "3"))
                .isEqualTo(one);
    }
}
