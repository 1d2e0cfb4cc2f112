package sudoku.application.port.out;

import java.nio.file.Path;
import java.util.List;
import sudoku.application.print.Figure;
import sudoku.application.print.Panel;
import sudoku.application.print.PictureFormat;
import sudoku.application.print.PrintOptions;
import sudoku.application.puzzle.Puzzle;

/** Lays out sheets and pictures. A file is written whole or not at all; a failure is a UserException. */
public interface Press {
    void sheets(List<Figure> figures, PrintOptions options, Path file);

    void position(Puzzle puzzle, PictureFormat format, PrintOptions options, Path file);

    void panels(List<Panel> panels, PictureFormat format, PrintOptions options, Path file);
}
