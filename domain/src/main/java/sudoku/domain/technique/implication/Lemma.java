package sudoku.domain.technique.implication;

/**
 * An argument made inside an assumption, where singles have run out: a pattern or a whole chain.
 *
 * @param truths the truths that it rests on
 * @param places the places in those truths that must have been ruled out, unless still open
 * @param weight the nodes that it adds to the length of a chain that uses it
 * @param identity the same for the same chain found under several assumptions, which counts once
 */
@SuppressWarnings("ArrayRecordComponent") // Made by the million, never changed and never compared.
record Lemma(int[] truths, int places, int weight, long identity) {

    /** A pattern, which the scale counts as no more than the node that it yields. */
    static Lemma pattern(int places, int... truths) {
        return new Lemma(truths, places, 0, 0);
    }
}
