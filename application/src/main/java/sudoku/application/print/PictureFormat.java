package sudoku.application.print;

/** The file format of a picture. More may be added. */
public enum PictureFormat {
    PNG,
    SVG
}
