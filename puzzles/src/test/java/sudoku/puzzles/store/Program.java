package sudoku.puzzles.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import sudoku.application.game.Move;
import sudoku.application.port.in.Coach;
import sudoku.application.port.in.Hinting;
import sudoku.application.port.in.Library;
import sudoku.application.port.in.PlaySession;
import sudoku.application.port.in.Settings;
import sudoku.application.port.out.BundledPuzzles;
import sudoku.application.service.GeneratingService;
import sudoku.application.service.HintingService;
import sudoku.application.service.LibraryService;
import sudoku.application.service.PlayingService;
import sudoku.application.service.RatingService;
import sudoku.application.service.SettingsService;
import sudoku.application.service.SolvingService;
import sudoku.application.text.Language;
import sudoku.domain.grid.Position;
import sudoku.domain.search.Solver;
import sudoku.puzzles.collection.Collections;

/** One running program on a data folder, with a clock that the test moves and the test's thread as its own. */
final class Program extends Clock implements AutoCloseable {
    /** Its next digit needs locked candidates. */
    static final Position STUCK =
            Position.parse(".7.9...14.4571.9361....4.279.....7.35...87492..7...6.178..2.1.5..25713..351...27.");

    static final Position SOLUTION = Solver.create().solve(STUCK).get(0);
    private static final BundledPuzzles BUNDLED = new Collections();

    final FileStorage storage;
    final Settings settings;
    final Library library;
    final PlaySession session;
    final Coach coach;

    private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
    private volatile Instant now = Instant.parse("2026-03-14T09:26:00Z");

    Program(Path home) {
        this(home, new HintingService());
    }

    Program(Path home, Hinting hinting) {
        storage = FileStorage.in(home);
        settings = new SettingsService(storage);
        library = new LibraryService(storage, BUNDLED, new RatingService(), this);
        session = new PlayingService(
                        storage,
                        library,
                        settings,
                        hinting,
                        new SolvingService(),
                        new RatingService(),
                        new GeneratingService(BUNDLED),
                        this)
                .start(tasks::add, () -> {});
        coach = session.coach();
    }

    static Move right(int cell) {
        return Move.enter(cell, SOLUTION.digit(cell));
    }

    void solve() {
        Position solution = Solver.create().solve(session.game().start()).get(0);
        for (int cell : session.game().start().blanks().toArray()) {
            session.apply(Move.enter(cell, solution.digit(cell)));
        }
    }

    /** Lets time pass, ticking as an interface does. */
    void pass(int seconds) {
        for (int second = 0; second < seconds; second++) {
            jump(Duration.ofSeconds(1));
            session.tick();
        }
    }

    void jump(Duration time) {
        now = now.plus(time);
    }

    /** Takes in background answers until the condition holds. */
    void until(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            Runnable task = tasks.poll(1, TimeUnit.MINUTES);
            assertThat(task).as("an answer from the background").isNotNull();
            task.run();
        }
    }

    void think() throws InterruptedException {
        until(() -> coach.stage() != Coach.Stage.THINKING && !session.isPreparing());
    }

    /** The next answer from the background, not yet taken in. */
    Runnable nextAnswer() throws InterruptedException {
        return tasks.take();
    }

    List<String> notices() {
        return session.takeNotices().stream()
                .map(notice -> notice.in(Language.EN))
                .toList();
    }

    @Override
    public Instant instant() {
        return now;
    }

    @Override
    public ZoneId getZone() {
        return ZoneOffset.UTC;
    }

    @Override
    public Clock withZone(ZoneId zone) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void close() {
        session.close();
    }
}
