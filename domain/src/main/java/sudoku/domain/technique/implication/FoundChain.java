package sudoku.domain.technique.implication;

/**
 * A chain that has been found.
 *
 * @param rank its {@link Rank}
 * @param placed the candidate that it shows to hold, or -1
 * @param victims the candidates that it rules out; for a placement, the others of the cell
 * @param lemma what it rests on, in the form in which an outer chain can use it
 */
@SuppressWarnings("ArrayRecordComponent") // Made by the million, never changed and never compared.
record FoundChain(long rank, Form form, int placed, int[] victims, Lemma lemma) {}
