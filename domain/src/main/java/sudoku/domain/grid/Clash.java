package sudoku.domain.grid;

/** A digit that stands twice in one house; {@code firstCell} is the smaller of the two cells. */
public record Clash(int digit, House house, int firstCell, int secondCell) {}
