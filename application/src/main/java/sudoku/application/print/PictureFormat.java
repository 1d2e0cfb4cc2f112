package sudoku.application.print;

/** The file format of a picture. */
public enum PictureFormat {
    PNG,
    SVG
}
