package sudoku.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import sudoku.cli.TestCli;
import sudoku.domain.generate.Generator;
import sudoku.domain.grid.Position;
import sudoku.domain.search.Solver;

class SolveCommandTest {
    private static final String PUZZLE =
            "703000000051370400600010020004600000000007080500231900300024091000000840007090200";
    private static final String SOLUTION =
            "723469158851372469649518723974685312132947586568231974385724691296153847417896235";
    private static final String FOUR_SOLUTIONS =
            "895.....7..79...6...65..3.....34.6.9.....81...2.....4..7...5.....8......9..6....5";
    private static final String IMPOSSIBLE = "78" + PUZZLE.substring(2);

    @Test
    void everyLineKeepsItsPlaceAcrossBlocksAndThreads() {
        List<String> input = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        for (int seed = 0; seed < 300; seed++) {
            Position puzzle = Generator.minimal(seed);
            input.add(puzzle.line());
            expected.add(Solver.create().solve(puzzle).get(0).line());
            if (seed % 50 == 7) {
                input.addAll(List.of(FOUR_SOLUTIONS, IMPOSSIBLE));
                expected.addAll(List.of("multiple-solutions", "no-solution"));
            }
        }
        input.add(200, "77" + PUZZLE.substring(2));
        expected.add(200, "invalid");
        for (String threads : List.of("1", "3")) {
            TestCli.Result result =
                    TestCli.piped().stdin(String.join("\n", input)).run("solve", "--threads", threads);
            assertThat(result.lines()).isEqualTo(expected);
            assertThat(result.err()).contains("201", "r1c1", "r1c2");
            assertThat(result.status()).isEqualTo(2);
        }
    }

    @Test
    void jsonHasTheStatusAndTheSolution() {
        TestCli.Result result = TestCli.piped().run("solve", "--json", PUZZLE, SOLUTION, FOUR_SOLUTIONS);
        assertThat(result.lines().get(0)).contains("\"status\":\"ok\"", "\"solution\":\"" + SOLUTION);
        assertThat(result.lines().get(1)).contains("\"status\":\"solved\"");
        assertThat(result.lines().get(2)).contains("multiple-solutions").doesNotContain("\"solution\"");
        assertThat(result.status()).isEqualTo(1);
    }

    @Test
    void aWrongEntryIsNamedAndTheGivensAreStillSolved() {
        TestCli.Result result =
                TestCli.piped().run("solve", ":0000:x:7+8" + PUZZLE.substring(2).replace('0', '.') + ":::");
        assertThat(result.lines()).containsExactly(SOLUTION);
        assertThat(result.err()).contains("r1c2");
        assertThat(result.status()).isEqualTo(1);
    }

    @Test
    void theTextbookMethodsCountTheirCalls() {
        assertThat(TestCli.piped()
                        .run("solve", "--json", "--method", "fewest", PUZZLE)
                        .out())
                .contains("\"calls\":75");
        assertThat(TestCli.piped()
                        .run("solve", "--json", "--method", "sequential", PUZZLE)
                        .out())
                .contains("\"calls\":1546");
    }

    @Test
    void aTraceTakesBackEveryTryThatIsNotInTheSolution() {
        List<String> lines = TestCli.piped().run("solve", "--trace", PUZZLE).lines();
        long tries = lines.stream().filter(line -> line.contains("try r")).count();
        long undone = lines.stream().filter(line -> line.contains("backtrack:")).count();
        assertThat(undone).isPositive();
        assertThat(tries - undone)
                .isEqualTo(PUZZLE.chars().filter(digit -> digit == '0').count());
        assertThat(lines).endsWith(SOLUTION);
    }

    @Test
    void countingSeveralIsNoFailureAndStopsAtTheLimit() {
        TestCli.Result result = TestCli.piped().run("count", "--limit", "50", PUZZLE, FOUR_SOLUTIONS, ".".repeat(81));
        assertThat(result.lines()).containsExactly("1", "4", "50");
        assertThat(result.status()).isZero();
        assertThat(TestCli.piped().run("count", IMPOSSIBLE).status()).isEqualTo(1);
    }
}
