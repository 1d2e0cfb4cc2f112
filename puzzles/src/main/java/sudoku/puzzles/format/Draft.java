package sudoku.puzzles.format;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.application.puzzle.Puzzle;
import sudoku.domain.grid.Candidate;
import sudoku.domain.grid.CellSet;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.Digits;
import sudoku.domain.grid.Position;
import sudoku.domain.search.Solver;

/** A puzzle while it is being read. */
final class Draft {
    private final byte[] cells = new byte[Cells.COUNT];
    private final List<Candidate> removed = new ArrayList<>();
    private CellSet placed = CellSet.NONE;
    private int @Nullable [] marks;
    private int @Nullable [] notes;
    private String name = "";

    /** From 81 cells, with {@code +} before each of the player's entries. */
    static Draft ofCells(String text) throws Refusal {
        Draft draft = new Draft();
        int cell = 0;
        for (int at = 0; at < text.length(); at++) {
            char symbol = text.charAt(at);
            if (symbol == '+' && at + 1 < text.length() && Symbols.isDigit(text.charAt(at + 1))) {
                draft.placed = cell < Cells.COUNT ? draft.placed.with(cell) : draft.placed;
            } else if (!Symbols.isCell(symbol)) {
                throw new Refusal("character", Character.toString(text.codePointAt(at)), at + 1);
            } else if (cell++ < Cells.COUNT && Symbols.isDigit(symbol)) {
                draft.give(cell - 1, symbol - '0');
            }
        }
        if (cell != Cells.COUNT) {
            boolean zerosLost = cell < Cells.COUNT && cell > 60 && Symbols.consistsOf(text, "0123456789");
            throw new Refusal(zerosLost && text.charAt(0) != '0' ? "cells.zeros" : "cells", cell);
        }
        return draft;
    }

    int digit(int cell) {
        return cells[cell];
    }

    void give(int cell, int digit) {
        cells[cell] = (byte) digit;
    }

    /** Enters a digit of the player's. */
    void place(int cell, int digit) {
        give(cell, digit);
        placed = placed.with(cell);
    }

    boolean isGiven(int cell) {
        return cells[cell] != 0 && !placed.contains(cell);
    }

    /** Leaves the cell only these candidates. */
    void mark(int cell, int digits) {
        if (marks == null) {
            marks = new int[Cells.COUNT];
        }
        marks[cell] = digits;
    }

    /** A lone digit stands; several are marks. */
    void giveOrMark(int cell, int digits) {
        if (Digits.count(digits) == 1) {
            give(cell, Digits.first(digits));
        } else {
            mark(cell, digits);
        }
    }

    void remove(Candidate candidate) {
        removed.add(candidate);
    }

    /** Sets the player's own notes, which are no premises. */
    void note(int cell, int digits) {
        if (notes == null) {
            notes = new int[Cells.COUNT];
        }
        notes[cell] = digits;
    }

    Draft named(String text) {
        name = Symbols.name(text);
        return this;
    }

    String name() {
        return name;
    }

    boolean hasMarks() {
        return marks != null;
    }

    boolean hasEntries() {
        return !placed.isEmpty();
    }

    boolean isFull() {
        for (byte digit : cells) {
            if (digit == 0) {
                return false;
            }
        }
        return true;
    }

    /** Whether it has exactly one solution. Cells that are read one place off all but never do. */
    boolean isProper() {
        Position position = puzzle().position();
        return position.clashes().isEmpty() && Solver.create().count(position, 2) == 1;
    }

    /** Whether it is nothing but givens. */
    boolean isBare() {
        return name.isEmpty() && !hasEntries() && marks == null && notes == null && removed.isEmpty();
    }

    /** Whether every digit of the earlier grid stands here too. */
    boolean continues(Draft earlier) {
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            if (earlier.cells[cell] != 0 && earlier.cells[cell] != cells[cell]) {
                return false;
            }
        }
        return true;
    }

    boolean solves(Draft puzzle) {
        return isFull() && !puzzle.isFull() && continues(puzzle);
    }

    /** Takes this as a later state of that puzzle: what the puzzle lacks was entered by the player. */
    Draft playedFrom(Draft puzzle) {
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            if (cells[cell] != 0 && !puzzle.isGiven(cell)) {
                placed = placed.with(cell);
            }
        }
        return puzzle.name.isEmpty() ? this : named(puzzle.name);
    }

    /** The standing digits in ASCII, with a dot for a blank. */
    byte[] line() {
        byte[] line = new byte[Cells.COUNT];
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            line[cell] = (byte) (cells[cell] == 0 ? '.' : '0' + cells[cell]);
        }
        return line;
    }

    Puzzle puzzle() {
        int[] digits = new int[Cells.COUNT];
        List<Candidate> gone = new ArrayList<>(removed);
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            digits[cell] = cells[cell];
            if (marks != null && marks[cell] != 0) {
                for (int digit : Digits.toArray(Digits.ALL & ~marks[cell])) {
                    gone.add(Candidate.of(cell, digit));
                }
            }
        }
        Position position = Position.of(digits, CellSet.ALL.minus(placed)).eliminate(gone);
        Puzzle puzzle = Puzzle.of(position).named(name);
        int[] kept = marks == null ? notes : staleMarks(marks, position);
        return kept == null ? puzzle : puzzle.withNotes(kept);
    }

    /** A position cannot hold a mark that a standing digit rules out; such marks stay as written, as notes. */
    private int @Nullable [] staleMarks(int[] written, Position position) {
        int[] kept = new int[Cells.COUNT];
        boolean stale = false;
        for (int cell : position.blanks().toArray()) {
            kept[cell] = written[cell] | position.candidates(cell);
            stale |= kept[cell] != position.candidates(cell);
        }
        return stale ? kept : notes;
    }
}
