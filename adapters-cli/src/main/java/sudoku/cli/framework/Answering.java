package sudoku.cli.framework;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import sudoku.application.port.in.Status;
import sudoku.application.puzzle.Puzzle;
import sudoku.application.puzzle.PuzzleSink;
import sudoku.application.text.Message;

/** Sends each puzzle to a batch. Bad input goes the same way, so that it keeps its place in the output. */
final class Answering implements PuzzleSink {
    private final Call call;
    private final Batch batch;
    private final Function<Puzzle, Answer> task;
    private final @Nullable PlainLines plain;

    Answering(Call call, Batch batch, Function<Puzzle, Answer> task, @Nullable PlainLines plain) {
        this.call = call;
        this.batch = batch;
        this.task = task;
        this.plain = plain;
    }

    @Override
    public void plainLine(byte[] text, int start) {
        if (plain == null) {
            PuzzleSink.super.plainLine(text, start);
        } else {
            plain.add(text, start, batch);
        }
    }

    void flush() {
        if (plain != null) {
            plain.flush(batch);
        }
    }

    @Override
    public void puzzle(Puzzle puzzle) {
        flush();
        batch.submit(() -> task.apply(puzzle));
    }

    @Override
    public void invalid(String excerpt, Message problem) {
        flush();
        batch.submit(() -> refusal(excerpt, problem).saying(problem));
    }

    @Override
    public void warning(Message warning) {
        flush();
        batch.submit(0, () -> Answer.nothing(Status.OK).saying(warning));
    }

    private Answer refusal(String excerpt, Message problem) {
        if (call.json()) {
            return Answer.invalidJson(excerpt, problem.in(call.language()));
        }
        return call.grid() ? Answer.nothing(Status.INVALID) : Answer.text(Status.INVALID, Status.INVALID.id());
    }
}
