package sudoku.domain.search.band;

import java.util.Optional;

/**
 * The grids of 32 puzzles, interleaved so that one vector holds the same {@link Bands} word of many puzzles, and the
 * inference that runs on all of them at once. A puzzle's place is its <em>lane</em>.
 *
 * <pre>
 *            digit 1                          digit 2
 *   words    | band 0   | band 1   | band 2   | band 0   | ...
 *            | 0 1 .. 31| 0 1 .. 31| 0 1 .. 31| 0 1 .. 31|       word w of lane n is at 32 * w + n
 * </pre>
 *
 * Here a settled cell keeps its bit in its digit's word. The other arrays hold three words a lane, one for each band.
 */
abstract class Lanes {
    static final int COUNT = 32;

    /** The length of one digit's part of {@link #words}. */
    static final int DIGIT = 3 * COUNT;

    final int[] words = new int[9 * DIGIT];

    /** The cells with several candidates. */
    final int[] open = new int[DIGIT];

    /** The cells with two candidates. */
    final int[] pairs = new int[DIGIT];

    /** Not zero where the last sweep left a cell with no digit, or a row with no place for some digit. */
    final int[] broken = new int[DIGIT];

    /** The cells that the last sweep took from {@link #open}. */
    final int[] progress = new int[DIGIT];

    /** Applies singles and locked candidates once to each digit of each lane, and sums up the result. */
    abstract void sweep();

    /**
     * The vector implementation, where the JVM has loaded the incubating module. It is compiled apart and found by
     * name, so that nothing else depends on that module.
     */
    static Optional<Lanes> create() {
        try {
            Lanes.class
                    .getModule()
                    .addReads(Class.forName("jdk.incubator.vector.IntVector").getModule());
            Lanes lanes = Class.forName("sudoku.domain.search.band.VectorLanes")
                    .asSubclass(Lanes.class)
                    .getDeclaredConstructor()
                    .newInstance();
            lanes.sweep();
            return Optional.of(lanes);
        } catch (ReflectiveOperationException | LinkageError absentOrChanged) {
            return Optional.empty();
        }
    }
}
