package sudoku.cli.render;

import sudoku.domain.step.Role;

/** Something drawn in a cell. Each kind has its own shape, so that a board can be read without colour. */
record Mark(Kind kind, int digit, Ink ink) {
    private static final String SMALL_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

    /** In the order of the legend. */
    enum Kind {
        PLAIN,
        CAUSE,
        REMOVED,
        BLOCKER,
        TARGET,
        FLAGGED
    }

    static Mark of(Role role, int digit) {
        Kind kind = role == Role.PLACEMENT ? Kind.TARGET : role == Role.ELIMINATION ? Kind.REMOVED : Kind.CAUSE;
        return new Mark(kind, digit, Palette.of(role));
    }

    String text() {
        String sign = digit == 0 ? "·" : String.valueOf(digit);
        return switch (kind) {
            case PLAIN -> sign;
            case CAUSE -> SMALL_DIGITS.substring(digit, digit + 1);
            case REMOVED -> '×' + sign;
            case BLOCKER -> '(' + sign + ')';
            case TARGET -> '[' + sign + ']';
            case FLAGGED -> '>' + sign + '<';
        };
    }
}
