package sudoku.domain.grid;

/** A digit that stands twice in one house. */
public record Clash(int digit, House house, int firstCell, int secondCell) {}
