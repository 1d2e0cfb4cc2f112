package sudoku.cli;

/** Puzzles from the project's own generator. */
public final class Samples {
    /** Needs singles only. */
    public static final String EASY =
            "....321.....4....743..8......5....7..6..27.933.185...4.......8.2...7.3..1.......6";

    /** Has no single; pointing in box 3 gives r3c4 = 1. */
    public static final String STUCK =
            "..2.64..7...28754..7..39286...72...1..6953724..741.......6754.2..5341.787..892.35";

    public static final String STUCK_SOLUTION =
            "382564197169287543574139286493726851816953724257418369938675412625341978741892635";

    /** Needs more than the basic techniques. */
    public static final String HARD =
            ".9..762..4.8..3......12..........4....3.5.1.2.1......83..9.....1......459.6.1..7.";

    private Samples() {}
}
