package sudoku.cli.framework;

import java.io.File;
import java.util.List;
import java.util.function.LongSupplier;
import sudoku.application.puzzle.Puzzle;
import sudoku.application.puzzle.PuzzleSink;
import sudoku.application.text.Message;

/** Counts the puzzles of INPUTs for the progress bar, by reading them again; 0 if one can be read only once. */
final class PuzzleCount implements LongSupplier, PuzzleSink {
    private static final long LARGEST_FILE_READ = 1 << 22;
    private static final int LINE_BYTES = 82;

    private final List<String> sources;
    private final Inputs inputs;
    private long count;

    PuzzleCount(List<String> sources, Inputs inputs) {
        this.sources = sources;
        this.inputs = inputs;
    }

    @Override
    public long getAsLong() {
        for (String source : sources) {
            File file = new File(source);
            if (source.equals("-") || source.startsWith("/dev/") || (file.exists() && !file.isFile())) {
                return 0;
            }
            if (file.length() > LARGEST_FILE_READ) {
                count += file.length() / LINE_BYTES;
            } else {
                inputs.read(source, this);
            }
        }
        return count;
    }

    @Override
    public void puzzle(Puzzle puzzle) {
        count++;
    }

    @Override
    public void invalid(String excerpt, Message problem) {
        count++;
    }

    @Override
    public void warning(Message warning) {}
}
