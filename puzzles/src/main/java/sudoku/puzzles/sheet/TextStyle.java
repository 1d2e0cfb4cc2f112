package sudoku.puzzles.sheet;

/** How text is written. */
record TextStyle(double size, int colour, boolean bold) {
    /** The height of a digit, as a share of the size. */
    static final double DIGIT_HEIGHT = 0.69;

    /** Bold is an outline around the regular letter, so that any one font file is enough. */
    double outline() {
        return bold ? 0.034 * size : 0;
    }
}
