package sudoku.domain.technique.implication;

/** A claim about one candidate, as a number: twice the candidate, plus one if it is said to hold. */
final class Literal {
    static final int COUNT = 2 * Incidence.CANDIDATES;

    private Literal() {}

    static int on(int candidate) {
        return candidate << 1 | 1;
    }

    static int off(int candidate) {
        return candidate << 1;
    }

    static int not(int literal) {
        return literal ^ 1;
    }

    static boolean isOn(int literal) {
        return (literal & 1) != 0;
    }

    static int candidate(int literal) {
        return literal >> 1;
    }
}
