package sudoku.puzzles.format;

/** The sizes past which input is refused. Real files stay far below them; their own size has no limit. */
final class Limits {
    /** Bytes in a line. JSON and XML are streamed, so their lines may be longer. */
    static final int LINE = 1 << 20;

    /** Brackets or elements inside one another. */
    static final int DEPTH = 64;

    /** Characters of JSON or XML between one puzzle and the next, which may have to be held at once. */
    static final int STRETCH = 1 << 24;

    /** Separate documents or literals on one line, with other text between them. */
    static final int DOCUMENTS = 100;

    /** Characters in rows that follow one another with no gap, which are held until their number is known. */
    static final int BLOCK = 1 << 22;

    private Limits() {}
}
