package sudoku.application.port.out;

import sudoku.application.puzzle.Puzzle;

/**
 * A puzzle that the user added.
 *
 * @param number its number, which is never used again
 * @param puzzle the puzzle with its name
 * @param level a level's id; {@code none} if it cannot be rated; empty until it is rated
 * @param removal 0 while it is listed; otherwise the number of the removal that took it, which can be undone
 */
public record OwnPuzzle(int number, Puzzle puzzle, String level, int removal) {}
