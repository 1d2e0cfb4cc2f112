package sudoku.application.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import sudoku.domain.grid.Digits;
import sudoku.domain.grid.Position;

class PuzzleTest {
    private final Puzzle empty = Puzzle.of(Position.EMPTY);
    private final int[] notes = new int[81];

    @Test
    void keepsItsOwnCopyOfTheNotes() {
        notes[80] = Digits.ALL;
        Puzzle noted = empty.withNotes(notes);
        notes[80] = 0;
        assertThat(noted.notes(80)).isEqualTo(Digits.ALL);
    }

    @Test
    void refusesNotesThatFitNoBoard() {
        notes[0] = Digits.ALL + 1;
        assertThatIllegalArgumentException().isThrownBy(() -> empty.withNotes(notes));
        assertThatIllegalArgumentException().isThrownBy(() -> empty.withNotes(new int[80]));
    }
}
