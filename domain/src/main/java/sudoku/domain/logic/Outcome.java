package sudoku.domain.logic;

import java.util.List;
import sudoku.domain.step.StepAt;

/** How far reasoning got. */
public final class Outcome {
    /** Why reasoning stopped. */
    public enum End {
        DONE,
        OUT_OF_TECHNIQUES,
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

    public List<Hint> hints() {
        return hints;
    }

    /** Steps found after the last hint that led to no digit. */
    public List<StepAt> loose() {
        return loose;
    }
}
