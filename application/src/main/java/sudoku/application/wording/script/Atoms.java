package sudoku.application.wording.script;

import java.util.Optional;
import sudoku.application.wording.Span;
import sudoku.domain.grid.CellSet;
import sudoku.domain.grid.Cells;
import sudoku.domain.step.Role;

/** The name of each cell and digit in each role. They are the same in every language, so they are made once. */
@SuppressWarnings("EnumOrdinal") // The tables live only in memory.
final class Atoms {
    private static final Phrase[][] CELLS = new Phrase[Role.values().length][Cells.COUNT];
    private static final Phrase[][] DIGITS = new Phrase[Role.values().length][9];

    static {
        for (Role role : Role.values()) {
            for (int cell = 0; cell < Cells.COUNT; cell++) {
                CELLS[role.ordinal()][cell] =
                        Phrase.of(new Span(Cells.name(cell), CellSet.of(cell), 0, Optional.of(role)));
            }
            for (int digit = 1; digit <= 9; digit++) {
                DIGITS[role.ordinal()][digit - 1] =
                        Phrase.of(new Span(Integer.toString(digit), CellSet.NONE, digit, Optional.of(role)));
            }
        }
    }

    private Atoms() {}

    static Phrase cell(int cell, Role role) {
        return CELLS[role.ordinal()][cell];
    }

    static Phrase digit(int digit, Role role) {
        return DIGITS[role.ordinal()][digit - 1];
    }
}
