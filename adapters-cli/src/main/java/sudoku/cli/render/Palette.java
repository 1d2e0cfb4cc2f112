package sudoku.cli.render;

import sudoku.domain.step.Role;

/** The colour of each role, on the board and in the text alike. All of them read on dark and on light terminals. */
public final class Palette {
    /** A digit that the player, or the solver, has entered. */
    public static final Ink ENTRY = new Ink("38;5;33");

    /** A cell that a warning is about. */
    public static final Ink FLAGGED = new Ink("1;7;31");

    private static final Ink CAUSE = new Ink("1;31");
    private static final Ink COVER = new Ink("38;5;37");
    private static final Ink EXCEPTION = new Ink("1;38;5;170");
    private static final Ink FIRST = new Ink("1;38;5;33");
    private static final Ink SECOND = new Ink("1;38;5;135");
    private static final Ink THIRD = new Ink("1;38;5;100");
    private static final Ink ELIMINATION = new Ink("38;5;172");
    private static final Ink PLACEMENT = new Ink("1;38;5;34");

    private Palette() {}

    public static Ink of(Role role) {
        return switch (role) {
            case CAUSE -> CAUSE;
            case COVER -> COVER;
            case EXCEPTION -> EXCEPTION;
            case FIRST -> FIRST;
            case SECOND -> SECOND;
            case THIRD -> THIRD;
            case ELIMINATION -> ELIMINATION;
            case PLACEMENT -> PLACEMENT;
        };
    }
}
