package sudoku.puzzles.format;

import java.io.IOException;
import java.util.List;
import sudoku.application.puzzle.Puzzle;
import sudoku.application.puzzle.PuzzleWriter;

/** The forms that can be written. */
final class Writers {
    static final List<String> FORMS = List.of("line", "hodoku");

    private Writers() {}

    static PuzzleWriter of(String form, Appendable out) {
        if (!FORMS.contains(form)) {
            throw new IllegalArgumentException("Not a writable form: " + form);
        }
        return new PuzzleWriter() {
            @Override
            public void write(Puzzle puzzle) throws IOException {
                out.append(form.equals("line") ? puzzle.position().line() : Hodoku.write(puzzle.position()))
                        .append('\n');
            }

            @Override
            public void finish() {}
        };
    }
}
