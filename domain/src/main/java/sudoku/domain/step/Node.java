package sudoku.domain.step;

import sudoku.domain.grid.Candidate;
import sudoku.domain.grid.CellSet;

/** An end of a link: "this digit is in one of these cells". */
public record Node(int digit, CellSet cells) {
    public static Node of(Candidate candidate) {
        return new Node(candidate.digit(), CellSet.of(candidate.cell()));
    }
}
