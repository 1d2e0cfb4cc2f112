package sudoku.domain.grid;

/** The geometry of cells, which are the numbers 0 to 80, row by row. Rows, columns and boxes count from 0. */
public final class Cells {
    public static final int COUNT = 81;

    private static final CellSet[] PEERS = new CellSet[COUNT];

    static {
        for (int cell = 0; cell < COUNT; cell++) {
            PEERS[cell] = House.row(row(cell))
                    .cells()
                    .or(House.column(column(cell)).cells())
                    .or(House.box(box(cell)).cells())
                    .without(cell);
        }
    }

    private Cells() {}

    /** The cell in this row and column, both from 0 to 8. */
    public static int at(int row, int column) {
        return 9 * row + column;
    }

    public static int row(int cell) {
        return cell / 9;
    }

    public static int column(int cell) {
        return cell % 9;
    }

    /** Boxes count left to right, then down. */
    public static int box(int cell) {
        return cell / 27 * 3 + cell % 9 / 3;
    }

    /** The 20 other cells that share a house with this one. */
    public static CellSet peers(int cell) {
        return PEERS[cell];
    }

    /** Whether two different cells share a house. */
    public static boolean see(int cell, int other) {
        return PEERS[cell].contains(other);
    }

    /** The name that people use, such as {@code r4c8}. */
    public static String name(int cell) {
        return new String(new char[] {'r', (char) ('1' + row(cell)), 'c', (char) ('1' + column(cell))});
    }

    /**
     * Reads a name such as {@code r4c8}.
     *
     * @throws IllegalArgumentException if it names no cell
     */
    public static int parse(String name) {
        if (!name.matches("[rR][1-9][cC][1-9]")) {
            throw new IllegalArgumentException("Not a cell: " + name);
        }
        return at(name.charAt(1) - '1', name.charAt(3) - '1');
    }
}
