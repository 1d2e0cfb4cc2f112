package sudoku.puzzles.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.DateTimeException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import sudoku.application.game.Board;
import sudoku.application.game.Deduction;
import sudoku.application.game.Game;
import sudoku.application.port.out.SavedGame;
import sudoku.application.puzzle.Puzzle;

class HistoryTest {
    private static Game play(boolean typed, List<Long> seeds) {
        Game game = typed ? Game.of(Board.BLANK) : Game.of(Puzzle.of(Program.STUCK));
        for (long seed : seeds) {
            game = RandomPlay.next(game, seed);
        }
        return game;
    }

    private static SavedGame saved(Game game, String name) {
        return new SavedGame("a", 7, Instant.EPOCH, Map.of("name", name), game);
    }

    @Property(tries = 150, seed = "1")
    void aGameReadsBackAsItWasWritten(
            @ForAll boolean typed, @ForAll @Size(max = 80) List<Long> seeds, @ForAll String name) {
        SavedGame saved = saved(play(typed, seeds), name);
        String text = GameText.write(saved);
        assertThat(GameText.read("a", text)).isEqualTo(saved);
        Game summary = GameText.readSummary("a", text).game();
        assertThat(summary.start()).isEqualTo(saved.game().start());
        assertThat(summary.board().position()).isEqualTo(saved.game().board().position());
    }

    @Property(tries = 100, seed = "2")
    void savingAndLoadingBetweenActionsChangesNothing(@ForAll boolean typed, @ForAll @Size(max = 40) List<Long> seeds) {
        Game reloaded = play(typed, List.of());
        for (long seed : seeds) {
            reloaded = GameText.read("a", GameText.write(saved(RandomPlay.next(reloaded, seed), "")))
                    .game();
        }
        assertThat(reloaded).isEqualTo(play(typed, seeds));
    }

    @Property(tries = 150, seed = "3")
    void oneActionIsOneUndo(@ForAll boolean typed, @ForAll @Size(max = 60) List<Long> seeds, @ForAll long last) {
        Game before = play(typed, seeds);
        Game after = before.apply(RandomPlay.move(before, last), true);
        if (after.board().equals(before.board())) {
            assertThat(after).isEqualTo(before);
        } else {
            assertThat(after.undo().board()).isEqualTo(before.board());
            assertThat(after.undo().redo()).isEqualTo(after);
            assertThat(after.canRedo()).isFalse();
        }
    }

    @Property(tries = 150, seed = "4")
    void aDeductionStandsOnlyOnTheEntriesThatItWasMadeWith(@ForAll @Size(max = 120) List<Long> seeds) {
        List<Board> history = play(false, seeds).history();
        for (Board board : history) {
            for (Deduction deduction : board.deductions()) {
                assertThat(history)
                        .anyMatch(origin -> origin.deductions().contains(deduction)
                                && origin.entries().equals(deduction.premises())
                                && origin.mistakes(board.position()).isEmpty());
            }
        }
    }

    @Property(tries = 300, seed = "5")
    void noSpoiltFileGetsPastTheReaderAsAnotherKindOfFailure(@ForAll long place, @ForAll byte replacement) {
        StringBuilder text = new StringBuilder(GameText.write(saved(GoldenTest.game(), "")));
        text.setCharAt(Math.floorMod(place * 7919, text.length()), (char) (replacement & 0x7F));
        try {
            assertThat(GameText.read("a", text.toString()).game().history())
                    .hasSameSizeAs(GoldenTest.game().history());
        } catch (RuntimeException e) {
            assertThat(e).isInstanceOfAny(IllegalArgumentException.class, DateTimeException.class);
        }
    }
}
