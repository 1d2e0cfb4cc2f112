package sudoku.domain.search.band;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static sudoku.domain.search.band.Bands.ALL;
import static sudoku.domain.search.band.Bands.FIRST_COLUMN;
import static sudoku.domain.search.band.Bands.GUARDS;
import static sudoku.domain.search.band.Bands.ROW;
import static sudoku.domain.search.band.Bands.TRIADS;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The sweep in the Vector API, with lane-wise arithmetic only: no mask, shuffle, table or branch, so that it compiles
 * well for any vector width.
 *
 * <p>Each stage is a small loop from arrays to arrays, and repeats itself rather than call a helper. A vector that is
 * passed to a method which the JIT does not inline becomes an object on the heap, and the sweep a hundred times slower.
 */
final class VectorLanes extends Lanes {
    private static final VectorSpecies<Integer> INTS =
            IntVector.SPECIES_PREFERRED.length() <= COUNT ? IntVector.SPECIES_PREFERRED : IntVector.SPECIES_512;
    private static final int STEP = INTS.length();

    /** The first two cells, and the last cell, of each triad. */
    private static final int FRONTS = 3 * TRIADS;

    private static final int BACKS = 4 * TRIADS;

    /** For each digit, the cells in which a higher digit was a candidate when the sweep began. */
    private final int[] higher = new int[9 * DIGIT];

    /** The cells in which a digit that has had its turn is a candidate. */
    private final int[] lower = new int[DIGIT];

    /** For each digit, all cells but those in which it is placed. */
    private final int[] untaken = new int[9 * DIGIT];

    /** All cells but those in which a digit that has had its turn is placed. */
    private final int[] free = new int[DIGIT];

    /** For the digit in turn, the columns that it may use in each band. */
    private final int[] columns = new int[DIGIT];

    @Override
    void sweep() {
        begin();
        for (int digit = 0; digit < 9 * DIGIT; digit += DIGIT) {
            pinNakedSingles(digit);
            narrowBands(digit);
            narrowStacks();
            placeSingles(digit);
        }
        finish();
    }

    private void begin() {
        for (int i = 0; i < DIGIT; i += STEP) {
            IntVector seen = IntVector.zero(INTS);
            seen.intoArray(lower, i);
            IntVector.broadcast(INTS, ALL).intoArray(free, i);
            for (int at = 8 * DIGIT + i; at >= 0; at -= DIGIT) {
                seen.intoArray(higher, at);
                seen = seen.or(IntVector.fromArray(INTS, words, at));
            }
        }
    }

    /** Drops the cells that lower digits took, then does {@link Bands#pin} on the cells that no other digit wants. */
    private void pinNakedSingles(int digit) {
        for (int i = 0; i < DIGIT; i += STEP) {
            IntVector word = IntVector.fromArray(INTS, words, digit + i).and(IntVector.fromArray(INTS, free, i));
            IntVector others = IntVector.fromArray(INTS, lower, i).or(IntVector.fromArray(INTS, higher, digit + i));
            IntVector naked = word.and(others.lanewise(XOR, -1));
            IntVector lowered = naked.add(ALL);
            IntVector guards = lowered.and(GUARDS);
            IntVector rows = guards.sub(guards.lanewise(LSHR, 9));
            word.and(rows.lanewise(XOR, -1))
                    .or(naked.and(lowered.lanewise(XOR, -1)))
                    .intoArray(words, digit + i);
        }
    }

    /**
     * Keeps a triad only if the other two rows can share the other two boxes, in one of the two ways:
     *
     * <pre>
     *   T . .      T . .      T: the triad
     *   . n .      . . n      n: in the next row, counting round
     *   . . f      . f .      f: in the far row
     * </pre>
     *
     * Shifts by 10 and 20 rotate the rows. Shifts by 3 and 6 rotate the boxes, and what they spill into another row
     * never lands on the first cell of a triad, so one mask at the end is enough.
     */
    private void narrowBands(int digit) {
        for (int i = 0; i < DIGIT; i += STEP) {
            IntVector word = IntVector.fromArray(INTS, words, digit + i);
            IntVector triads =
                    word.or(word.lanewise(LSHR, 1)).or(word.lanewise(LSHR, 2)).and(TRIADS);
            IntVector next =
                    triads.lanewise(LSHR, 10).or(triads.lanewise(LSHL, 20)).and(TRIADS);
            IntVector far =
                    triads.lanewise(LSHR, 20).or(triads.lanewise(LSHL, 10)).and(TRIADS);
            IntVector nextTurned = next.lanewise(LSHR, 3).or(next.lanewise(LSHL, 6));
            IntVector farTurned = far.lanewise(LSHR, 3).or(far.lanewise(LSHL, 6));
            IntVector ways = next.and(farTurned).or(far.and(nextTurned));
            IntVector viable = ways.lanewise(LSHR, 3).or(ways.lanewise(LSHL, 6)).and(TRIADS);
            IntVector kept = word.and(viable.lanewise(LSHL, 3).sub(viable));
            kept.intoArray(words, digit + i);
            kept.or(kept.lanewise(LSHR, 10))
                    .or(kept.lanewise(LSHR, 20))
                    .and(ROW)
                    .intoArray(columns, i);
        }
    }

    /**
     * The same rule down the grid. The three bands' columns become the rows of one word, and each stack is a square of
     * it in which the bands must take different columns.
     */
    private void narrowStacks() {
        for (int i = 0; i < COUNT; i += STEP) {
            IntVector top = IntVector.fromArray(INTS, columns, i);
            IntVector middle = IntVector.fromArray(INTS, columns, COUNT + i);
            IntVector bottom = IntVector.fromArray(INTS, columns, 2 * COUNT + i);
            IntVector next = middle.or(bottom.lanewise(LSHL, 10)).or(top.lanewise(LSHL, 20));
            IntVector far = bottom.or(top.lanewise(LSHL, 10)).or(middle.lanewise(LSHL, 20));
            IntVector nextTurned =
                    next.lanewise(LSHR, 1).and(FRONTS).or(next.lanewise(LSHL, 2).and(BACKS));
            IntVector farTurned =
                    far.lanewise(LSHR, 1).and(FRONTS).or(far.lanewise(LSHL, 2).and(BACKS));
            IntVector ways = next.and(farTurned).or(far.and(nextTurned));
            IntVector viable =
                    ways.lanewise(LSHR, 1).and(FRONTS).or(ways.lanewise(LSHL, 2).and(BACKS));
            viable.intoArray(columns, i);
            viable.lanewise(LSHR, 10).intoArray(columns, COUNT + i);
            viable.lanewise(LSHR, 20).intoArray(columns, 2 * COUNT + i);
        }
    }

    /** Keeps the viable columns, then takes the {@link Bands#singles} for this digit. */
    private void placeSingles(int digit) {
        for (int i = 0; i < DIGIT; i += STEP) {
            IntVector viable = IntVector.fromArray(INTS, columns, i).and(ROW).mul(FIRST_COLUMN);
            IntVector word = IntVector.fromArray(INTS, words, digit + i).and(viable);
            word.intoArray(words, digit + i);
            IntVector crowded = word.and(word.sub(FIRST_COLUMN)).add(ALL).and(GUARDS);
            IntVector left = word.lanewise(XOR, -1).or(crowded.sub(crowded.lanewise(LSHR, 9)));
            left.intoArray(untaken, digit + i);
            IntVector.fromArray(INTS, free, i).and(left).intoArray(free, i);
            IntVector.fromArray(INTS, lower, i).or(word).intoArray(lower, i);
        }
    }

    /** Drops from each digit the cells that higher digits took, and counts each cell's candidates up to three. */
    private void finish() {
        for (int i = 0; i < DIGIT; i += STEP) {
            IntVector once = IntVector.zero(INTS);
            IntVector twice = once;
            IntVector thrice = once;
            IntVector liveRows = IntVector.broadcast(INTS, GUARDS);
            IntVector left = IntVector.broadcast(INTS, ALL);
            for (int at = 8 * DIGIT + i; at >= 0; at -= DIGIT) {
                IntVector word = IntVector.fromArray(INTS, words, at).and(left);
                word.intoArray(words, at);
                left = left.and(IntVector.fromArray(INTS, untaken, at));
                thrice = thrice.or(twice.and(word));
                twice = twice.or(once.and(word));
                once = once.or(word);
                liveRows = liveRows.and(word.add(ALL));
            }
            once.or(liveRows).lanewise(XOR, ALL | GUARDS).intoArray(broken, i);
            IntVector.fromArray(INTS, open, i).lanewise(XOR, twice).intoArray(progress, i);
            twice.intoArray(open, i);
            twice.lanewise(XOR, thrice).intoArray(pairs, i);
        }
    }
}
