package sudoku.domain.step;

/** What something does in a step. Text and board give a role the same colour. More roles may be added. */
public enum Role {
    /** The candidates of the truths, their houses, and the placed digits that force a single. */
    CAUSE,
    /** A house in which the pattern uses a digit up. */
    COVER,
    /** The exception to a pattern: a fin, a guardian, a pivot. */
    EXCEPTION,
    /** The first of several sets or colours; in a chain, what is true. */
    FIRST,
    /** The second of several sets or colours; in a chain, what is false. */
    SECOND,
    /** The third of several sets or colours. */
    THIRD,
    /** A candidate that the step removes. */
    ELIMINATION,
    /** A digit that the step places. */
    PLACEMENT
}
