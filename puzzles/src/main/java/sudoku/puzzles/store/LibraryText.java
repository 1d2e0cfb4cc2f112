package sudoku.puzzles.store;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import sudoku.application.port.out.OwnPuzzle;
import sudoku.application.puzzle.Puzzle;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.Digits;
import sudoku.domain.grid.Position;

/** The file of the user's own puzzles, one a line. */
final class LibraryText {
    private static final String KIND = "sudoku-library";

    private LibraryText() {}

    static String write(List<OwnPuzzle> puzzles) {
        return Document.write(KIND, puzzles.stream().map(LibraryText::line).toList());
    }

    private static String line(OwnPuzzle own) {
        Puzzle puzzle = own.puzzle();
        StringJoiner notes = new StringJoiner(" ");
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            if (puzzle.notes(cell) != 0) {
                notes.add(Cells.name(cell) + ':' + Digits.text(puzzle.notes(cell)));
            }
        }
        return Document.line(
                Integer.toString(own.number()),
                puzzle.name(),
                own.level(),
                puzzle.position().toString(),
                notes.toString(),
                Integer.toString(own.removal()));
    }

    static List<OwnPuzzle> read(String text) {
        List<OwnPuzzle> puzzles =
                Document.read(KIND, text).stream().map(LibraryText::puzzle).toList();
        Set<Integer> numbers = new HashSet<>();
        puzzles.forEach(own -> Document.require(numbers.add(own.number())));
        return puzzles;
    }

    private static OwnPuzzle puzzle(String line) {
        List<String> fields = Document.fields(line, 6);
        Puzzle puzzle = Puzzle.of(Position.parse(fields.get(3))).named(fields.get(1));
        if (!fields.get(4).isEmpty()) {
            int[] notes = new int[Cells.COUNT];
            for (String word : fields.get(4).split(" ", -1)) {
                Document.require(word.indexOf(':') == 4);
                notes[Cells.parse(word.substring(0, 4))] = BoardText.readDigits(word.substring(5));
            }
            puzzle = puzzle.withNotes(notes);
        }
        return new OwnPuzzle(Integer.parseInt(fields.get(0)), puzzle, fields.get(2), Integer.parseInt(fields.get(5)));
    }
}
