package sudoku.domain.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.domain.generate.Generator;
import sudoku.domain.grid.Position;
import sudoku.domain.logic.Budget;
import sudoku.domain.logic.Ladder;
import sudoku.domain.logic.OverBudgetException;
import sudoku.domain.logic.Technique;
import sudoku.domain.search.Solver;

class RaterTest {
    /** A generated puzzle, most of whose givens were traded for removed candidates. It opens with a nested chain. */
    private static final Position NESTED =
            Position.parse(".............+1...........7...+1...+3.+7.........7...3+8....................3.....2+7.."
                    + " r1c1-58 r1c2-356789 r1c3-258 r1c4-8 r1c5-6 r1c6-37 r1c7-1268 r1c8-24568 r1c9-2456 r2c1-58"
                    + " r2c2-23456 r2c3-38 r2c4-257 r2c7-8 r2c8-24568 r2c9-589 r3c2-5 r3c3-8 r3c4-8 r3c7-18 r3c9-569"
                    + " r4c1-5 r4c2-6 r4c4-5 r4c8-4 r5c1-3 r5c2-248 r5c3-246 r5c6-469 r5c7-14569 r5c8-26 r5c9-2468"
                    + " r6c3-2 r6c4-25 r6c7-259 r6c8-14 r6c9-26 r7c1-2368 r7c2-2345689 r7c3-359 r7c4-5789 r7c5-79"
                    + " r7c6-15 r7c7-59 r7c8-289 r7c9-1468 r8c1-145 r8c2-15789 r8c4-178 r8c5-8 r8c7-24568 r8c8-14569"
                    + " r9c1-18 r9c2-48 r9c3-5 r9c4-34569 r9c5-5 r9c8-689 r9c9-189");

    private final Rater rater = Rater.create();

    @ParameterizedTest(name = "{2} {1}")
    @CsvFileSource(resources = "rated.txt", delimiter = ' ')
    void agreesWithThePeerOnEveryRung(String puzzle, String numbers, String method) {
        Rating rating = rater.rate(Position.parse(puzzle), Budget.unlimited());

        assertThat(rating).hasToString(numbers);
        assertThat(rating.uses()).extracting(Rating.Use::method).contains(method);
        assertThat(rating.uses()).allSatisfy(use -> Technique.of(use.technique()));
        Rating.Use last = rating.uses().get(rating.uses().size() - 1);
        assertThat(last.highest()).isEqualTo(rating.er());
        assertThat(last.technique()).isEqualTo(rating.hardest());
    }

    @Property(tries = 40, seed = "1")
    void aCeilingOnlyDecidesWhetherThereIsARating(@ForAll long seed) {
        Position puzzle = Generator.minimal(seed);
        Rating whole = rater.rate(puzzle, Budget.unlimited());

        assertThat(rater.rateUpTo(puzzle, whole.er() - 1, Budget.unlimited())).isEmpty();
        assertThat(rater.rateUpTo(puzzle, whole.er(), Budget.unlimited()).map(Rating::uses))
                .isEqualTo(Optional.of(whole.uses()));
        assertThat(whole.ep()).isBetween(whole.ed(), whole.er());
    }

    @Test
    void helpersChangeNeitherTheRatingNorTheWorkNorThePath() {
        Budget alone = Budget.unlimited();
        Budget helped = Budget.unlimited();
        List<Position> path = new ArrayList<>();
        List<Position> helpedPath = new ArrayList<>();
        ExecutorService pool = Executors.newFixedThreadPool(2);
        try {
            Rating expected = rater.watchedBy(path::add).rate(NESTED, alone);
            Rating actual = rater.helpedBy(pool, 2).watchedBy(helpedPath::add).rate(NESTED, helped);

            assertThat(expected.hardest()).isEqualTo("nested-net");
            assertThat(expected.uses()).extracting(Rating.Use::method).contains("dynamic-chains-plus");
            assertThat(actual.uses()).isEqualTo(expected.uses());
        } finally {
            pool.shutdownNow();
        }
        assertThat(helpedPath)
                .isEqualTo(path)
                .endsWith(Solver.create().solve(NESTED).get(0));
        assertThat(helped.spent()).isEqualTo(alone.spent());
    }

    @Test
    void aFullGridRatesZero() {
        Position full = Solver.create().solve(Generator.minimal(1)).get(0);
        Rating rating = rater.rate(full, Budget.unlimited());

        assertThat(rating).hasToString("0.0/0.0/0.0");
        assertThat(rating.uses()).isEmpty();
    }

    @Test
    void refusesAPositionWithoutExactlyOneSolution() {
        Position clashing = Position.parse("11" + ".".repeat(79));
        for (Position position : List.of(Position.EMPTY, clashing)) {
            assertThatThrownBy(() -> rater.rate(position, Budget.unlimited()))
                    .isInstanceOf(IllegalArgumentException.class);
        }
    }

    @Test
    void stopsAtItsBudgetAndWhenInterrupted() {
        assertThatThrownBy(() -> rater.rate(NESTED, Budget.of(100_000))).isInstanceOf(OverBudgetException.class);

        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> rater.rate(NESTED, Budget.unlimited())).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "14,easy",
        "15,medium",
        "24,medium",
        "25,hard",
        "49,hard",
        "50,diabolical",
        "79,diabolical",
        "80,extreme"
    })
    void levelsChangeAtTheirBounds(int er, String level) {
        assertThat(Level.ofTenths(er).id()).isEqualTo(level);
    }

    /** The deadly pattern alone proves this BUG's eliminations, so hints leave out its type 4; the scale plays it. */
    @Test
    void playsAPatternWithATruthToSpare() {
        Position position = Position.parse("+5+72+18...9+8+1+36+9.+5.2+4+96+5+2.18.+24+13+7+69+5+8+3+68+952.+1."
                + "9+5+78+4+1.+2.+735+21+9+8..+129+46+8..5+6+8+47+3+5+2+9+1");

        assertThat(Ladder.steps(position, Technique.of("bug"), Budget.unlimited())
                        .loose())
                .isEmpty();
        assertThat(rater.rate(position, Budget.unlimited())).hasToString("5.7/5.7/5.7");
    }
}
