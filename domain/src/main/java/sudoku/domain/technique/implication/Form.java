package sudoku.domain.technique.implication;

/** The shape of a chain's argument. Between chains of one score and length, precedence decides. */
public enum Form {
    /** A candidate gives the same result whether it holds or not. */
    EITHER_WAY(1),
    /** A loop in one digit. */
    X_CYCLE(2),
    /** A claim leads, in one digit, to its own opposite. */
    X_CHAIN(2),
    /** A loop through cells with two candidates. */
    Y_CYCLE(3),
    /** A loop through cells and houses. */
    CYCLE(4),
    /** A claim leads, through cells and houses, to its own opposite. */
    CHAIN(4),
    /** Every candidate of a cell gives the same result. */
    CELL(5),
    /** Every place of a digit in a house gives the same result. */
    REGION(6),
    /** A claim leads to some candidate both holding and not. */
    CONTRADICTION(7);

    final int precedence;

    Form(int precedence) {
        this.precedence = precedence;
    }
}
