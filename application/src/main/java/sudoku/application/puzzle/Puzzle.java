package sudoku.application.puzzle;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.Digits;
import sudoku.domain.grid.Position;

/** An immutable position as it is passed around: with its name and the player's own pencil marks, if it has them. */
public final class Puzzle {
    private static final int[] NO_NOTES = new int[Cells.COUNT];

    private final Position position;
    private final String name;
    private final int[] notes;

    private Puzzle(Position position, String name, int[] notes) {
        this.position = position;
        this.name = name;
        this.notes = notes;
    }

    /** With no name and no notes. */
    public static Puzzle of(Position position) {
        return new Puzzle(position, "", NO_NOTES);
    }

    public Puzzle named(String newName) {
        return new Puzzle(position, newName, notes);
    }

    /**
     * With a {@link Digits} mask of notes for each cell.
     *
     * @throws IllegalArgumentException unless there are 81 such masks
     */
    public Puzzle withNotes(int[] masks) {
        if (masks.length != Cells.COUNT) {
            throw new IllegalArgumentException(masks.length + " cells, 81 are needed");
        }
        for (int mask : masks) {
            if ((mask & ~Digits.ALL) != 0) {
                throw new IllegalArgumentException("Not a set of digits: " + mask);
            }
        }
        return new Puzzle(position, name, masks.clone());
    }

    public Position position() {
        return position;
    }

    /** Empty where it has none. */
    public String name() {
        return name;
    }

    /** The player's marks in the cell. They may be incomplete, so unlike candidates they are never premises. */
    public int notes(int cell) {
        return notes[cell];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Puzzle puzzle
                && position.equals(puzzle.position)
                && name.equals(puzzle.name)
                && Arrays.equals(notes, puzzle.notes);
    }

    @Override
    public int hashCode() {
        return 31 * position.hashCode() + name.hashCode();
    }

    @Override
    public String toString() {
        return name.isEmpty() ? position.toString() : name + ": " + position;
    }
}
