package sudoku.domain.logic;

import java.util.List;
import sudoku.domain.step.StepAt;

/** How far reasoning got. */
public final class Outcome {
    /** Why reasoning stopped. More reasons may be added; any but {@code DONE} means that it stopped short. */
    public enum End {
        /** It found all that was asked for. */
        DONE,
        /** No allowed technique finds anything more. */
        OUT_OF_TECHNIQUES,
        /** The {@link Budget} ran out. */
        OVER_BUDGET
    }

    private final End end;
    private final List<Hint> hints;
    private final List<StepAt> loose;

    Outcome(End end, List<Hint> hints, List<StepAt> loose) {
        this.end = end;
        this.hints = List.copyOf(hints);
        this.loose = List.copyOf(loose);
    }

    public End end() {
        return end;
    }

    /** The one hint, every move, or the path so far, as was asked. */
    public List<Hint> hints() {
        return hints;
    }

    /** The steps that belong to no hint: those found before reasoning stopped short, or all of a technique's. */
    public List<StepAt> loose() {
        return loose;
    }
}
