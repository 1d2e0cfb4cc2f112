package sudoku.application.service;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import sudoku.application.game.Board;
import sudoku.application.game.Game;
import sudoku.application.game.Move;
import sudoku.application.port.in.Coach;
import sudoku.application.port.in.Correction;
import sudoku.application.port.in.Library;
import sudoku.application.port.in.PlaySession;
import sudoku.application.port.in.Settings;
import sudoku.application.port.out.SavedGame;
import sudoku.application.port.out.Storage;
import sudoku.application.puzzle.Puzzle;
import sudoku.application.text.Bundle;
import sudoku.application.text.Message;
import sudoku.application.text.UserException;
import sudoku.domain.grid.Position;
import sudoku.domain.logic.Technique;
import sudoku.domain.rating.Level;

/** Turns a player's actions into moves and changes of game. */
final class Session implements PlaySession {
    static final Bundle TEXTS = Bundle.of(Session.class, "play");

    private final PlayingService.Parts parts;
    private final Storage storage;
    private final GameKeeper keeper;
    private final SessionCoach coach;
    private final Errand dealer;
    private final Errand rater;
    private final Runnable onChange;

    /** The cleared board that undo has just left, for redo. */
    private @Nullable String undoneClear;

    private @Nullable Position rating;

    Session(PlayingService.Parts parts, Executor uiThread, Runnable onChange) {
        this.parts = parts;
        this.onChange = onChange;
        storage = parts.storage();
        Errand.Runner runner = new Errand.Runner(
                uiThread,
                onChange,
                failure -> parts.storage()
                        .report(
                                failure instanceof UserException known
                                        ? known.reason()
                                        : TEXTS.message("failed", failure)));
        keeper = new GameKeeper(storage, parts.clock());
        dealer = new Errand(runner);
        rater = new Errand(runner);
        coach = new SessionCoach(this, parts.hinting(), parts.solving(), parts.settings(), runner);
    }

    @Override
    public Game game() {
        return keeper.game();
    }

    @Override
    public String name() {
        return Detail.NAME.of(keeper.saved()).orElse("");
    }

    @Override
    public Optional<Level> level() {
        return Detail.levelOf(keeper.saved());
    }

    @Override
    public Optional<Technique> practice() {
        return Detail.PRACTICE.of(keeper.saved()).flatMap(Technique::find);
    }

    @Override
    public Coach coach() {
        return coach;
    }

    @Override
    public boolean resume() {
        return storage.currentId().filter(this::reopen).isPresent();
    }

    private boolean reopen(String id) {
        Optional<SavedGame> saved = keeper.find(id);
        saved.ifPresent(found -> leaveFor(() -> keeper.switchTo(found)));
        return saved.isPresent();
    }

    private void leaveFor(Runnable change) {
        dealer.cancel();
        rater.cancel();
        rating = null;
        undoneClear = null;
        change.run();
        adoptLibraryName();
        coach.forget();
        changed();
    }

    @Override
    public void open(Puzzle puzzle) {
        open(new Dealer.Deal(puzzle, Optional.empty(), Optional.empty()), true);
    }

    @Override
    public void open(Library.Entry entry) {
        if (!entry.shelf().equals(Library.GAMES) || !reopen(entry.id().substring(Library.GAMES.length() + 1))) {
            open(Dealer.Deal.of(entry), true);
        }
    }

    private void open(Dealer.Deal deal, boolean resuming) {
        Optional<SavedGame> saved = resuming ? keeper.find(deal.puzzle().position()) : Optional.empty();
        Board start = deal.puzzle().position().equals(Position.EMPTY) ? Board.BLANK : Board.of(deal.puzzle());
        leaveFor(() -> saved.ifPresentOrElse(keeper::switchTo, () -> keeper.begin(Game.of(start), deal.details())));
    }

    @Override
    public void newGame(Level level) {
        deal(() -> parts.dealer().of(level));
    }

    @Override
    public void newGame(Technique technique) {
        deal(() -> parts.dealer().needing(technique));
    }

    @Override
    public void practise(Technique technique) {
        deal(() -> parts.dealer().practice(technique));
    }

    private void deal(Supplier<Dealer.Deal> work) {
        dealer.start(work, deal -> open(deal, false));
        changed();
    }

    @Override
    public boolean isPreparing() {
        return dealer.isRunning();
    }

    @Override
    public void cancel() {
        dealer.cancel();
        coach.dismiss();
    }

    @Override
    public void apply(Move move) {
        act(game -> game.apply(move, parts.settings().isOn(Settings.Option.CLEAN_NOTES)));
    }

    private void act(UnaryOperator<Game> action) {
        if (!isPaused()) {
            Game before = keeper.settled();
            Game after = action.apply(before);
            if (!after.equals(before)) {
                undoneClear = after.history().equals(before.history()) ? undoneClear : null;
                keeper.record(after);
                changed();
            }
        }
    }

    void countHelp() {
        Game before = keeper.settled();
        if (before.isUnderWay()) {
            keeper.record(before.helped());
        }
    }

    /** Brings all that depends on the game up to date, and tells the interface. */
    void changed() {
        coach.follow();
        Position start = game().start();
        if (game().board().isDraft()) {
            rater.cancel();
            rating = null;
        } else if (Detail.LEVEL.of(keeper.saved()).isEmpty() && !start.equals(rating)) {
            rating = start;
            rater.start(
                    () -> LibraryService.levelId(parts.ratings(), start), level -> keeper.note(Detail.LEVEL, level));
        }
        onChange.run();
    }

    @Override
    public boolean canUndo() {
        return game().canUndo() || Detail.PREVIOUS.of(keeper.saved()).isPresent();
    }

    @Override
    public boolean canRedo() {
        return undoneClear != null || game().canRedo();
    }

    @Override
    public void undo() {
        if (game().canUndo()) {
            undoneClear = isPaused() ? undoneClear : null;
            act(Game::undo);
        } else if (!isPaused()) {
            String cleared = keeper.saved().id();
            if (Detail.PREVIOUS.of(keeper.saved()).filter(this::reopen).isPresent()) {
                undoneClear = cleared;
                changed();
            }
        }
    }

    @Override
    public void redo() {
        if (undoneClear == null || isPaused() || !reopen(undoneClear)) {
            act(Game::redo);
        }
    }

    @Override
    public void restart() {
        if (game().isFinished()) {
            branch(
                    Game.of(game().apply(Move.restart(), false).board()),
                    Detail.SOLVED.put(keeper.saved().details(), ""));
        } else {
            apply(Move.restart());
        }
    }

    /** Begins another game, from which undo leads back to this one. */
    private void branch(Game game, Map<String, String> details) {
        boolean worthKeeping = keeper.find(keeper.saved().id()).isPresent();
        String previous = worthKeeping ? keeper.saved().id() : "";
        leaveFor(() -> keeper.begin(game, Detail.PREVIOUS.put(details, previous)));
    }

    @Override
    public void clearBoard() {
        typeIn(Position.EMPTY);
    }

    @Override
    public void editGivens() {
        typeIn(game().start().puzzle());
    }

    private void typeIn(Position givens) {
        if (game().board().isDraft() && keeper.saved().revision() > 0) {
            apply(Move.typeIn(givens));
        } else {
            branch(
                    Game.of(Game.of(Board.BLANK)
                            .apply(Move.typeIn(givens), false)
                            .board()),
                    Map.of());
        }
    }

    @Override
    public void correct(Correction correction) {
        if (game().board().isDraft()) {
            apply(Move.typeIn(correction.corrected()));
        } else {
            branch(Game.of(Puzzle.of(correction.corrected())), Detail.NAME.put(Map.of(), name()));
        }
    }

    @Override
    public Duration elapsed() {
        return keeper.elapsed();
    }

    @Override
    public boolean isPaused() {
        return keeper.isPaused();
    }

    @Override
    public void setPaused(boolean paused) {
        if (paused != isPaused() && (!paused || game().isUnderWay())) {
            keeper.setPaused(paused);
            changed();
        }
    }

    @Override
    public void tick() {
        List<Object> before = visibleState();
        keeper.tick();
        adoptLibraryName();
        if (!visibleState().equals(before)) {
            changed();
        }
    }

    private List<Object> visibleState() {
        return List.of(keeper.saved().revision(), name(), saveTrouble().isPresent());
    }

    /** A game takes the name of its puzzle in the library, so adding or renaming the puzzle shows at once. */
    private void adoptLibraryName() {
        Position start = game().start();
        List<String> names = storage.puzzles().stream()
                .filter(own -> own.removal() == 0 && own.puzzle().position().equals(start))
                .map(own -> own.puzzle().name())
                .toList();
        if (!names.isEmpty() && !names.contains(name()) && !game().board().isDraft()) {
            keeper.note(Detail.NAME, names.get(0));
        }
    }

    @Override
    public int rank() {
        List<BestTimes.Finish> best = level().filter(level -> game().isFinished())
                .map(level -> BestTimes.of(storage.summaries(), level))
                .orElse(List.of());
        return best.stream()
                        .map(BestTimes.Finish::id)
                        .toList()
                        .indexOf(keeper.saved().id())
                + 1;
    }

    @Override
    public void set(Settings.Option option, boolean on) {
        parts.settings().set(option, on);
        if (option == Settings.Option.ANSWERS || option == Settings.Option.UNIQUENESS) {
            coach.forget();
        }
        changed();
    }

    @Override
    public void allow(Technique technique, boolean allowed) {
        parts.settings().allow(technique, allowed);
        coach.forget();
        changed();
    }

    @Override
    public Optional<Message> saveTrouble() {
        return keeper.trouble();
    }

    @Override
    public List<Message> takeNotices() {
        return storage.takeNotices();
    }

    @Override
    public void close() {
        dealer.cancel();
        rater.cancel();
        coach.stop();
        keeper.saveTime();
    }
}
