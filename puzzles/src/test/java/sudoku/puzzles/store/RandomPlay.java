package sudoku.puzzles.store;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import sudoku.application.game.Game;
import sudoku.application.game.Move;
import sudoku.application.game.Square;
import sudoku.domain.grid.CellSet;
import sudoku.domain.grid.Position;
import sudoku.domain.step.Step;

/** Every kind of action, picked by a seed. */
final class RandomPlay {
    private RandomPlay() {}

    static Game next(Game game, long seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        Game later = game.after(Duration.ofMillis(random.nextInt(5000)));
        return switch (random.nextInt(8)) {
            case 0 -> later.undo();
            case 1 -> later.redo();
            default -> later.apply(move(game, random.nextLong()), random.nextBoolean());
        };
    }

    static Move move(Game game, long seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        int cell = random.nextInt(81);
        int digit = 1 + random.nextInt(9);
        int colour = random.nextInt(Square.COLOURS + 1);
        CellSet cells = CellSet.of(cell, random.nextInt(81), random.nextInt(81));
        Position position = game.board().position();
        return switch (random.nextInt(20)) {
            case 0, 1, 2 -> Move.erase(cells);
            case 3, 4, 5 -> Move.toggleNote(cells, digit);
            case 6 -> Move.fillNotes();
            case 7 -> Move.colourCells(cells, colour);
            case 8 -> Move.colourNotes(cells, digit, colour);
            case 9 -> random.nextBoolean() ? Move.clearColours() : Move.clearNotes();
            case 10 -> random.nextBoolean() ? Move.restart() : Move.rewind(Program.SOLUTION);
            case 11 -> Move.fixGivens();
            case 12, 13, 14 ->
                Move.applySteps(
                        position,
                        List.of(Step.builder("pointing")
                                .eliminate(position, cells, 0b101010101)
                                .build()));
            default -> Move.enter(cell, digit);
        };
    }
}
