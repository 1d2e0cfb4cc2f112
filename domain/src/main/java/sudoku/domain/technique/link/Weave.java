package sudoku.domain.technique.link;

/** Which links a chain may be made of. */
public enum Weave {
    /** A digit's two places in a house. */
    PLACES,
    /** A cell's two candidates. */
    CELLS,
    /** Both of those, and a chain may change digit inside any cell. */
    PLAIN,
    /** Those, and a digit's places where a line crosses a box may count as one. */
    GROUPS,
    /** Those, and almost locked sets. */
    GROUPS_AND_SETS,
    /** Almost locked sets alone. */
    SETS;

    boolean hasPlaces() {
        return this != CELLS && this != SETS;
    }

    boolean hasCells() {
        return this != PLACES;
    }

    boolean hasGroups() {
        return this == GROUPS || this == GROUPS_AND_SETS;
    }

    boolean hasSets() {
        return this == SETS || this == GROUPS_AND_SETS;
    }

    /** Whether two digits of one cell are weakly linked. */
    boolean turnsInCells() {
        return hasPlaces() && hasCells();
    }
}
