package sudoku.domain.step;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import sudoku.domain.grid.Candidate;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.House;
import sudoku.domain.grid.Position;

/** Nine candidates of which one must hold: a cell, or a digit in a house. There is one instance of each of the 324. */
public final class Truth {
    public static final int COUNT = 324;

    private static final Truth[] ALL = new Truth[COUNT];

    static {
        for (int index = 0; index < COUNT; index++) {
            ALL[index] = new Truth(index);
        }
    }

    private final int index;

    private Truth(int index) {
        this.index = index;
    }

    /** This cell holds some digit. */
    public static Truth of(int cell) {
        return ALL[Objects.checkIndex(cell, Cells.COUNT)];
    }

    /** This digit is somewhere in this house. */
    public static Truth of(int digit, House house) {
        return ALL[Cells.COUNT + 9 * house.index() + Objects.checkIndex(digit - 1, 9)];
    }

    /** The truth with this {@link #index()}. */
    public static Truth at(int index) {
        return ALL[index];
    }

    /** A number from 0 to 323: the cell, or {@code 81 + 9 * house + digit - 1}. */
    public int index() {
        return index;
    }

    /** Whether it is about a cell, rather than a digit in a house. The other kind's accessors throw. */
    public boolean isCell() {
        return index < Cells.COUNT;
    }

    /** The cell of a truth that {@link #isCell()}. */
    public int cell() {
        require(true);
        return index;
    }

    /** The digit of a truth that is not a cell. */
    public int digit() {
        require(false);
        return index % 9 + 1;
    }

    /** The house of a truth that is not a cell. */
    public House house() {
        require(false);
        return House.of(index / 9 - 9);
    }

    /** One of the nine members, from 0 to 8, open or not. */
    public Candidate member(int place) {
        return isCell() ? Candidate.of(index, place + 1) : Candidate.of(house().cell(place), digit());
    }

    /** The members that are still open. */
    public List<Candidate> members(Position position) {
        List<Candidate> members = new ArrayList<>();
        for (int place = 0; place < 9; place++) {
            if (position.isOpen(member(place))) {
                members.add(member(place));
            }
        }
        return members;
    }

    private void require(boolean cell) {
        if (isCell() != cell) {
            throw new IllegalStateException("The other kind of truth: " + this);
        }
    }

    /** Such as {@code r4c5} or {@code 3b1}. */
    @Override
    public String toString() {
        return isCell() ? Cells.name(index) : digit() + house().toString();
    }
}
