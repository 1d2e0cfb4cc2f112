package sudoku.puzzles.format;

/**
 * A line of input.
 *
 * @param number counted from 1
 * @param written as it was written, for names
 * @param text folded to ASCII where possible, for cells
 */
record Line(long number, String written, String text) {
    static Line of(long number, String decoded) {
        String written = Symbols.visible(decoded);
        int quoted = 0;
        while (written.startsWith(">", quoted)) {
            quoted += written.startsWith("> ", quoted) ? 2 : 1;
        }
        written = written.substring(quoted);
        return new Line(number, written, Symbols.fold(written));
    }

    Line withText(String other) {
        return new Line(number, written, other);
    }
}
