package sudoku.swing.work;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.Timer;
import org.slf4j.LoggerFactory;
import sudoku.application.text.Language;
import sudoku.application.text.Message;
import sudoku.application.text.UserException;
import sudoku.swing.theme.Look;

/** The notices on show. Used on the event thread. */
public final class Notices {
    private static final int DONE_MILLIS = 8000;
    private static final int MOST_PROBLEMS = 3;

    private final List<Notice> shown = new ArrayList<>();
    private final Runnable onChange;

    public Notices(Runnable onChange) {
        this.onChange = onChange;
    }

    public List<Notice> all() {
        return List.copyOf(shown);
    }

    public void post(Notice notice) {
        String words = notice.text().in(Language.EN);
        shown.removeIf(old ->
                old.kind() == Notice.Kind.DONE || old.text().in(Language.EN).equals(words));
        shown.add(notice);
        if (notice.kind() == Notice.Kind.DONE) {
            Timer expiry = new Timer(DONE_MILLIS, event -> remove(notice));
            expiry.setRepeats(false);
            expiry.start();
        }
        onChange.run();
    }

    /** Posts the first few of these as one notice, and counts the rest. */
    public void postProblems(List<Message> problems) {
        if (!problems.isEmpty()) {
            int rest = problems.size() - MOST_PROBLEMS;
            List<Message> lines = Stream.concat(
                            problems.stream().limit(MOST_PROBLEMS),
                            rest > 0 ? Stream.of(Look.message("problems.more", rest)) : Stream.empty())
                    .toList();
            post(Notice.trouble(
                    language -> lines.stream().map(line -> line.in(language)).collect(Collectors.joining("\n"))));
        }
    }

    /** Posts a failure's reason; a failure that has none is logged as well. */
    public void postFailure(Throwable failure) {
        if (failure instanceof UserException known) {
            post(Notice.trouble(known.reason()));
        } else {
            LoggerFactory.getLogger(Notices.class).error("Unexpected failure", failure);
            post(Notice.trouble(Look.message("failed", failure)));
        }
    }

    public void remove(Notice notice) {
        if (shown.remove(notice)) {
            onChange.run();
        }
    }

    /** Closes every notice and cancels the work that any is about; tells whether there was more than good news. */
    public boolean closeAll() {
        List<Notice> closed = all();
        closed.stream()
                .filter(notice -> notice.kind() == Notice.Kind.WORKING)
                .flatMap(notice -> notice.offer().stream())
                .forEach(cancel -> cancel.action().run());
        dismiss();
        return closed.stream().anyMatch(notice -> notice.kind() != Notice.Kind.DONE);
    }

    /** Closes all but those about work that still runs. */
    public void dismiss() {
        if (shown.removeIf(notice -> notice.kind() != Notice.Kind.WORKING)) {
            onChange.run();
        }
    }
}
