package sudoku.domain.technique.implication;

/** What a trace turns to when its assumption has no more singles to give. */
@FunctionalInterface
interface LemmaSource {
    /** Adds to the trace, by {@link Trace#addByLemma}, what can be ruled out in these marks; returns the work done. */
    long extend(short[] marks);
}
