package sudoku.application.port.out;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import sudoku.application.puzzle.PuzzleSink;
import sudoku.application.puzzle.PuzzleWriter;

/** Reads and writes puzzles as text. */
public interface PuzzleFormats {
    /** Reads any known form in any common encoding, told apart by content. The stream stays open. */
    void read(InputStream in, PuzzleSink sink) throws IOException;

    /** The ids of the forms that can be written. */
    List<String> writableForms();

    PuzzleWriter writer(String form, Appendable out);
}
