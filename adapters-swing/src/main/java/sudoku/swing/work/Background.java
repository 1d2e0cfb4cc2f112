package sudoku.swing.work;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import sudoku.application.text.Message;
import sudoku.swing.theme.Look;

/** Runs work on other threads. Its result arrives on the event thread, unless it was cancelled; a failure is a notice. */
public final class Background {
    private static final int PATIENCE_MILLIS = 500;

    private final Notices notices;

    public Background(Notices notices) {
        this.notices = notices;
    }

    /** Starts the work, and returns what cancels it. */
    public <T> Runnable run(Supplier<T> work, Consumer<T> then) {
        return start(work, then, () -> {});
    }

    /** For work that the player waits for: if it lasts, a notice says so and offers to cancel it. */
    public <T> void await(Message doing, Supplier<T> work, Consumer<T> then) {
        Timer patience = new Timer(PATIENCE_MILLIS, null);
        Runnable cancel = start(work, then, () -> {
            patience.stop();
            notices.all().stream().filter(notice -> notice.text().equals(doing)).forEach(notices::remove);
        });
        patience.addActionListener(event -> notices.post(
                new Notice(Notice.Kind.WORKING, doing, Optional.empty()).offering(Look.message("cancel"), cancel)));
        patience.setRepeats(false);
        patience.start();
    }

    private <T> Runnable start(Supplier<T> work, Consumer<T> then, Runnable atEnd) {
        AtomicBoolean wanted = new AtomicBoolean(true);
        Thread thread = new Thread(
                () -> {
                    Runnable outcome = attempt(work, then);
                    SwingUtilities.invokeLater(() -> {
                        if (wanted.get()) {
                            atEnd.run();
                            outcome.run();
                        }
                    });
                },
                "sudoku-desktop-work");
        thread.setDaemon(true);
        thread.start();
        return () -> {
            wanted.set(false);
            thread.interrupt();
            atEnd.run();
        };
    }

    private <T> Runnable attempt(Supplier<T> work, Consumer<T> then) {
        try {
            T result = work.get();
            return () -> then.accept(result);
        } catch (RuntimeException failure) {
            return () -> notices.postFailure(failure);
        }
    }
}
