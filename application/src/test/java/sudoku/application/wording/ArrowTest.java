package sudoku.application.wording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import sudoku.application.wording.Arrow.Point;
import sudoku.domain.grid.CellSet;
import sudoku.domain.step.Link;
import sudoku.domain.step.Node;

class ArrowTest {
    private static final double RADIUS = .15;

    @Test
    void leavesFromTheNearestMarkOfAGroup() {
        Link link = Link.weak(new Node(5, CellSet.of(0, 1, 2)), new Node(5, CellSet.of(7)));
        Arrow arrow = Arrow.of(link, CellSet.NONE, RADIUS).orElseThrow();

        assertThat(distance(arrow.start(), Point.ofMark(2, 5))).isCloseTo(RADIUS, within(1e-9));
        assertThat(distance(arrow.head().get(0), Point.ofMark(7, 5))).isBetween(RADIUS, 2 * RADIUS);
    }

    @Test
    void bowsAwayFromALargeDigit() {
        Link alongTheBottom = Link.weak(new Node(8, CellSet.of(39)), new Node(8, CellSet.of(41)));
        double level = Point.ofMark(39, 8).y();

        assertThat(Arrow.of(alongTheBottom, CellSet.NONE, RADIUS)
                        .orElseThrow()
                        .bend()
                        .y())
                .isLessThan(level);
        assertThat(Arrow.of(alongTheBottom, CellSet.of(40), RADIUS)
                        .orElseThrow()
                        .bend()
                        .y())
                .isGreaterThan(level);
    }

    @Test
    void joinsTwoMarksOfOneCellButNotAMarkToItself() {
        Node one = new Node(1, CellSet.of(40));

        assertThat(Arrow.of(Link.weak(one, new Node(2, one.cells())), CellSet.NONE, RADIUS))
                .isPresent();
        assertThat(Arrow.of(Link.weak(one, one), CellSet.NONE, RADIUS)).isEmpty();
    }

    private static double distance(Point one, Point other) {
        return Math.hypot(one.x() - other.x(), one.y() - other.y());
    }
}
