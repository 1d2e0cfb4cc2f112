package sudoku.cli.framework;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.locks.LockSupport;

/** Standard input that gives notice before it waits, so that a caller who waits for an answer in turn gets one. */
final class WatchedInput extends FilterInputStream {
    /** A busy pipe runs dry for moments too; answering at each would keep the blocks of puzzles small. */
    private static final long GRACE_NANOS = 500_000;

    private final Answering sink;

    WatchedInput(InputStream in, Answering sink) {
        super(in);
        this.sink = sink;
    }

    @Override
    public int read() throws IOException {
        beforeReading();
        return in.read();
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        beforeReading();
        return in.read(buffer, offset, length);
    }

    private void beforeReading() throws IOException {
        if (in.available() == 0) {
            LockSupport.parkNanos(GRACE_NANOS);
            if (in.available() == 0) {
                sink.flush();
            }
        }
    }
}
