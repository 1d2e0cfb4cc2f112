package sudoku.domain.technique.link;

/** Sets of small numbers as bare arrays, which the searches combine a word at a time. */
final class Bits {
    private Bits() {}

    static int words(int size) {
        return (size + 63) >> 6;
    }

    static void set(long[] bits, int number) {
        bits[number >> 6] |= 1L << (number & 63);
    }

    static boolean has(long[] bits, int number) {
        return (bits[number >> 6] >>> (number & 63) & 1) != 0;
    }

    /** The number that the lowest bit of this word stands for. */
    static int lowest(int word, long bits) {
        return word << 6 | Long.numberOfTrailingZeros(bits);
    }
}
