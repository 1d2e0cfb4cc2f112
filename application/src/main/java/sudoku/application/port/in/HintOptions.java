package sudoku.application.port.in;

import java.util.Collection;
import java.util.List;
import sudoku.domain.logic.Technique;

/** What a hint may use. Immutable: start from {@link #DEFAULT}, and each method gives a changed copy. */
public final class HintOptions {
    /** Every technique, and a budget that covers the hardest known puzzles. */
    public static final HintOptions DEFAULT = new HintOptions(Technique.ladder(), 20_000_000_000L);

    private final List<Technique> techniques;
    private final long budget;

    private HintOptions(List<Technique> techniques, long budget) {
        this.techniques = techniques;
        this.budget = budget;
    }

    /** Only those of the present techniques that are among these, and singles, which are how every hint ends. */
    public HintOptions limitedTo(Collection<Technique> allowed) {
        return new HintOptions(
                techniques.stream()
                        .filter(t -> t.isSingle() || allowed.contains(t))
                        .toList(),
                budget);
    }

    /** Without the techniques that assume one solution. */
    public HintOptions withoutUniqueness() {
        return new HintOptions(
                techniques.stream().filter(t -> !t.needsUniqueness()).toList(), budget);
    }

    /** With this many units of work for one request, as {@link sudoku.domain.logic.Budget} counts them. */
    public HintOptions withBudget(long units) {
        return new HintOptions(techniques, units);
    }

    /** The allowed techniques, in ladder order. */
    public List<Technique> techniques() {
        return techniques;
    }

    public long budget() {
        return budget;
    }
}
