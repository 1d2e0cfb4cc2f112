package sudoku.cli.play;

import java.util.List;

/** The size of a cell in characters. A cell of several lines has a fixed place for each pencil mark. */
record Scale(int width, int height) {
    /** The header, the column numbers, the digit counts, the line about the cell, and the keys. */
    private static final int OTHER_ROWS = 5;

    private static final int ROOM_FOR_HINTS = 36;
    private static final int ROOM_FOR_KEYS = 23;
    private static final Scale SMALLEST = new Scale(3, 1);
    private static final Scale WIDE_LINE = new Scale(5, 1);
    private static final List<Scale> LARGEST_FIRST =
            List.of(new Scale(7, 3), new Scale(5, 3), new Scale(5, 2), WIDE_LINE);

    /** The largest that leaves room for the words beside the board. */
    static Scale fitting(int columns, int rows) {
        return LARGEST_FIRST.stream()
                .filter(scale -> scale.columns() + ROOM_FOR_HINTS <= columns && scale.rows() + OTHER_ROWS <= rows)
                .findFirst()
                .orElse(SMALLEST);
    }

    /** Wider cells at the panel's expense, if that many marks need them. */
    Scale widenedFor(int marks, int columns) {
        return equals(SMALLEST) && marks > width && WIDE_LINE.columns() + ROOM_FOR_KEYS <= columns ? WIDE_LINE : this;
    }

    /** The width of the board with its row numbers. */
    int columns() {
        return 9 * (width + 1) + 3;
    }

    /** The height of the board without its column numbers. */
    int rows() {
        return 9 * (height + 1) + 1;
    }
}
