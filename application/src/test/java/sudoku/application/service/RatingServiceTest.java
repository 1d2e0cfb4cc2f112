package sudoku.application.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import sudoku.application.port.in.Ratings;
import sudoku.application.port.in.Status;
import sudoku.domain.generate.Generator;
import sudoku.domain.grid.Digits;
import sudoku.domain.grid.Position;
import sudoku.domain.rating.Level;
import sudoku.domain.rating.Rating;
import sudoku.domain.search.Solver;

class RatingServiceTest {
    private static final Position EXTREME =
            Position.parse("92.6.....4...7.....1892......7...8.........9...583...4....56.8.....8.7.....2..1.6");

    private final Ratings ratings = new RatingService();

    @Test
    void theLevelAloneIsTheLevelOfTheRating() {
        for (int seed = 0; seed < 30; seed++) {
            Position puzzle = Generator.minimal(seed);

            assertThat(ratings.level(puzzle))
                    .isEqualTo(ratings.rate(puzzle).rating().map(Rating::level));
        }
        assertThat(ratings.level(EXTREME)).contains(Level.EXTREME);
    }

    @Test
    void progressRisesToOne() {
        List<Double> shares = new ArrayList<>();
        ratings.rate(EXTREME, 1, shares::add);

        assertThat(shares).isSorted().endsWith(1.0).allMatch(share -> share > 0);
    }

    @Test
    void saysWhyThereIsNoRating() {
        int cell = EXTREME.blanks().after(EXTREME.blanks().first());
        int right = Solver.create().solve(EXTREME).get(0).digit(cell);
        Position mistaken = EXTREME.place(cell, Digits.first(EXTREME.candidates(cell) & ~Digits.of(right)));

        assertUnrated(mistaken, Status.MISTAKE);
        assertUnrated(Position.of(mistaken.digits()), Status.NO_SOLUTION);
        assertUnrated(Position.EMPTY, Status.MULTIPLE_SOLUTIONS);
    }

    private void assertUnrated(Position position, Status status) {
        Ratings.Verdict result = ratings.rate(position);

        assertThat(result.status()).isEqualTo(status);
        assertThat(result.rating()).isEmpty();
        assertThat(result.message()).isPresent();
        assertThat(ratings.level(position)).isEmpty();
    }
}
