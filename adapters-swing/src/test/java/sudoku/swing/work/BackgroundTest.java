package sudoku.swing.work;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.EventQueue;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import sudoku.application.text.Language;
import sudoku.application.text.UserException;

class BackgroundTest {
    private final Semaphore posted = new Semaphore(0);
    private final Notices notices = new Notices(posted::release);
    private final Background background = new Background(notices);

    @Test
    void worksOffTheEventThreadAndAnswersOnIt() throws Exception {
        CompletableFuture<List<Boolean>> onEventThread = new CompletableFuture<>();
        background.run(
                EventQueue::isDispatchThread,
                working -> onEventThread.complete(List.of(working, EventQueue.isDispatchThread())));
        assertThat(onEventThread.get()).containsExactly(false, true);
    }

    @Test
    void dropsTheAnswerOfCancelledWork() throws Exception {
        CompletableFuture<Thread> worker = new CompletableFuture<>();
        List<Boolean> answers = new CopyOnWriteArrayList<>();
        EventQueue.invokeAndWait(() -> background
                .run(() -> worker.complete(Thread.currentThread()), answers::add)
                .run());
        worker.get().join();
        EventQueue.invokeAndWait(() -> {});
        assertThat(answers).isEmpty();
    }

    @Test
    void aFailureBecomesANotice() throws InterruptedException {
        background.run(
                () -> {
                    throw new UserException(language -> "The disk is full.");
                },
                result -> {});
        posted.acquire();
        assertThat(notices.all().get(0).text().in(Language.EN)).isEqualTo("The disk is full.");
    }
}
