package sudoku.application.puzzle;

import java.io.IOException;

/** Writes puzzles in one form. */
public interface PuzzleWriter {
    /** Adds a puzzle, without whatever the form cannot hold. */
    void write(Puzzle puzzle) throws IOException;

    /** Ends the document. The destination stays open. */
    void finish() throws IOException;
}
