package sudoku.application.print;

/** The size of a sheet. More may be added. */
public enum Paper {
    A4,
    LETTER
}
