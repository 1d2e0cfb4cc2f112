package sudoku.puzzles.format;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a piece of a literal has turned out to be. */
sealed interface Value {
    /** A string, a number or a bare word. */
    record Scalar(String text, boolean quoted, long line) implements Value {}

    /** A list of scalars that is no grid by itself. */
    record Row(List<String> items, long line) implements Value {}

    /** Something meant as a puzzle: its draft, or why it has none. */
    record Grid(@Nullable Draft draft, @Nullable Refusal refusal, String excerpt, long line) implements Value {
        /** A way to read a puzzle; null if there is none to read. */
        interface Reading {
            @Nullable
            Draft read() throws Refusal;
        }

        static @Nullable Grid of(Reading reading, String excerpt, long line) {
            try {
                Draft draft = reading.read();
                return draft == null ? null : new Grid(draft, null, excerpt, line);
            } catch (Refusal refusal) {
                return new Grid(null, refusal, excerpt, line);
            }
        }
    }

    /** Of no further interest. */
    record Nothing() implements Value {}
}
