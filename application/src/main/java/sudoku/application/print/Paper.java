package sudoku.application.print;

/** The size of a sheet. */
public enum Paper {
    A4,
    LETTER
}
