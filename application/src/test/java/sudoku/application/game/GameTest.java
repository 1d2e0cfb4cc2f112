package sudoku.application.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import sudoku.application.port.in.HintOptions;
import sudoku.application.puzzle.Puzzle;
import sudoku.application.service.HintingService;
import sudoku.domain.grid.Candidate;
import sudoku.domain.grid.CellSet;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.Digits;
import sudoku.domain.grid.Position;
import sudoku.domain.logic.Hint;
import sudoku.domain.search.Solver;

class GameTest {
    /** Its next digit needs locked candidates. */
    private static final Position STUCK =
            Position.parse(".7.9...14.4571.9361....4.279.....7.35...87492..7...6.178..2.1.5..25713..351...27.");

    private static final Position SOLUTION = Solver.create().solve(STUCK).get(0);
    private static final Game START = Game.of(Puzzle.of(STUCK));
    private static final int R1C1 = 0;
    private static final int R1C2 = 1;
    private static final int R1C3 = 2;
    private static final int R9C9 = 80;

    private static Game play(Game game, Move... moves) {
        Game played = game;
        for (Move move : moves) {
            played = played.apply(move, true);
        }
        return played;
    }

    private static Move right(int cell) {
        return Move.enter(cell, SOLUTION.digit(cell));
    }

    private static Move wrong(int cell) {
        return Move.enter(cell, Digits.first(STUCK.candidates(cell) & ~Digits.of(SOLUTION.digit(cell))));
    }

    private static Game solve(Game game) {
        Game played = game;
        for (int cell : STUCK.blanks().toArray()) {
            played = play(played, right(cell));
        }
        return played;
    }

    private static Game hinted(Game game) {
        Hint hint = new HintingService()
                .hint(game.board().position(), HintOptions.DEFAULT)
                .hints()
                .get(0);
        return play(game, Move.applySteps(hint.start(), hint.steps()));
    }

    @Test
    void theSameDigitTwiceIsOneUndo() {
        Game game = play(START, right(R1C1), right(R1C1)).undo();
        assertThat(game.board()).isEqualTo(START.board());
        assertThat(game.canUndo()).isFalse();
    }

    @Test
    void givensCannotBeChanged() {
        CellSet given = CellSet.of(R1C2);
        assertThat(play(START, Move.enter(R1C2, 3), Move.erase(given), Move.toggleNote(given, 3)))
                .isEqualTo(START);
    }

    @Test
    void aClashMarksBothCellsAndCostsNoNotes() {
        Game noted = play(START, Move.toggleNote(CellSet.of(R1C3), 7));
        Board board = play(noted, Move.enter(R1C1, 7)).board();
        assertThat(board.clashes().containsAll(CellSet.of(R1C1, R1C2))).isTrue();
        assertThat(board.notes(R1C3)).isEqualTo(Digits.of(7));
        assertThat(board.remaining(7)).isZero();
    }

    @Test
    void aNoteGoesIntoEveryCellBeforeItComesOut() {
        CellSet both = CellSet.of(R1C1, R1C3);
        Game all = play(START, Move.toggleNote(CellSet.of(R1C1), 6), Move.toggleNote(both, 6));
        assertThat(List.of(all.board().notes(R1C1), all.board().notes(R1C3))).containsOnly(Digits.of(6));
        assertThat(play(all, Move.toggleNote(both, 6)).board()).isEqualTo(START.board());
    }

    @Test
    void placingCleansPeersOnlyWhenAskedAndUndoBringsTheNotesBack() {
        Game noted = play(START, Move.fillNotes());
        Game cleaned = noted.apply(right(R1C1), true);
        assertThat(cleaned.board()).isEqualTo(play(cleaned, Move.fillNotes()).board());
        assertThat(noted.apply(right(R1C1), false).board()).isNotEqualTo(cleaned.board());
        assertThat(cleaned.undo().board()).isEqualTo(noted.board());
    }

    @Test
    void eraseTakesTheEntryThenTheNotesThenTheColour() {
        CellSet cell = CellSet.of(R1C1);
        Game game = play(START, Move.colourCells(cell, 2), Move.colourNotes(cell, 6, 3), right(R1C1), Move.erase(cell));
        assertThat(game.board().square(R1C1))
                .isEqualTo(Square.BLANK.withColour(2).withNoteColour(6, 3));
        assertThat(play(game, Move.erase(cell)).board().square(R1C1)).isEqualTo(Square.BLANK.withColour(2));
        assertThat(play(game, Move.erase(cell), Move.erase(cell)).board()).isEqualTo(START.board());
    }

    @Test
    void notesAreNeverPremises() {
        assertThat(play(START, Move.toggleNote(CellSet.ALL, 2)).board().position())
                .isEqualTo(STUCK);
    }

    @Test
    void anAppliedHintIsOneUndoAndKeepsWhatItProved() {
        Game game = hinted(START);
        assertThat(game.board().entries().size()).isEqualTo(1);
        assertThat(game.undo().board()).isEqualTo(START.board());
        Board erased = play(game, Move.erase(CellSet.ALL)).board();
        assertThat(erased.position().eliminated()).containsExactly(Candidate.parse("r8c8-8"));
        assertThat(play(game, Move.restart()).board()).isEqualTo(START.board());
    }

    @Test
    void eliminationsLapseWithAnEntryThatTheyMayRestOn() {
        Candidate gone = Candidate.parse("r8c8-8");
        Game game = Game.of(Puzzle.of(STUCK.place(R1C1, SOLUTION.digit(R1C1)).eliminate(List.of(gone))));
        assertThat(game.board().position().isOpen(gone)).isFalse();
        for (Move move : List.of(Move.erase(CellSet.of(R1C1)), wrong(R1C1), Move.restart())) {
            assertThat(play(game, move).board().position().isOpen(gone)).isTrue();
            assertThat(play(game, move).undo().board().position().isOpen(gone)).isFalse();
        }
    }

    @Test
    void candidatesThatCameWithThePuzzleSurviveARestartAndShowAsNotes() {
        Position sukaku = STUCK.eliminate(List.of(Candidate.parse("r8c8-8")));
        Board board =
                play(Game.of(Puzzle.of(sukaku)), right(R1C1), Move.restart()).board();
        assertThat(board.position()).isEqualTo(sukaku);
        assertThat(board.notes(Cells.parse("r8c8"))).isEqualTo(sukaku.candidates(Cells.parse("r8c8")));
    }

    @Test
    void stepsFoundInAnotherPositionDoNothing() {
        Hint hint =
                new HintingService().hint(STUCK, HintOptions.DEFAULT).hints().get(0);
        Game moved = play(START, right(R1C1));
        assertThat(play(moved, Move.applySteps(STUCK, hint.steps()))).isEqualTo(moved);
    }

    @Test
    void rewindStopsJustBeforeTheFirstMistakeThatStillStands() {
        Game sound = play(START, wrong(R1C1), right(R1C1), Move.fillNotes());
        Game astray = play(sound, wrong(R1C3), right(Cells.parse("r8c1")), wrong(R9C9));
        assertThat(astray.board().mistakes(SOLUTION)).isEqualTo(CellSet.of(R1C3, R9C9));
        Game rewound = play(astray, Move.rewind(SOLUTION));
        assertThat(rewound.board()).isEqualTo(sound.board());
        assertThat(rewound.undo().board()).isEqualTo(astray.board());
    }

    @Test
    void rewindErasesAMistakeThatWasImported() {
        Game imported = Game.of(play(START, wrong(R1C1)).board().asPuzzle());
        assertThat(play(imported, Move.rewind(SOLUTION)).board().position()).isEqualTo(STUCK);
    }

    @Test
    void finishUndoRedoKeepsTheTime() {
        Duration time = Duration.ofSeconds(247);
        Game done = solve(START.after(time));
        Game again = done.after(time).undo().after(time).helped(1).redo().after(time);
        assertThat(again.isFinished()).isTrue();
        assertThat(again.elapsed()).isEqualTo(time);
        assertThat(again.hints()).isZero();
    }

    @Test
    void aFullBoardWithAMistakeIsNotFinished() {
        Game game = play(START, wrong(R1C1));
        for (int cell : STUCK.blanks().without(R1C1).toArray()) {
            game = play(game, right(cell));
        }
        assertThat(game.isFinished()).isFalse();
        assertThat(play(game, right(R1C1)).isFinished()).isTrue();
    }

    @Test
    void aTypedPuzzleStartsItsClockWhenItIsFixed() {
        Game blank = Game.of(Board.BLANK);
        assertThat(play(blank, Move.fixGivens())).isEqualTo(blank);
        Game typed = play(blank, Move.typeIn(STUCK), Move.enter(R1C2, 3), Move.enter(R1C2, 7))
                .after(Duration.ofMinutes(3));
        Game fixed = play(typed, Move.fixGivens(), right(R1C1));
        assertThat(fixed.start()).isEqualTo(STUCK);
        assertThat(fixed.elapsed()).isZero();
        assertThat(fixed.board().entries()).isEqualTo(CellSet.of(R1C1));
        assertThat(fixed.undo().undo().board().isDraft()).isTrue();
    }

    @Test
    void timesReadAsOnAClock() {
        assertThat(Game.clock(Duration.ofSeconds(247))).isEqualTo("4:07");
        assertThat(Game.clock(Duration.ofSeconds(25 * 3600 + 247))).isEqualTo("25:04:07");
    }
}
