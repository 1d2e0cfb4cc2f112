package sudoku.application.wording.script;

import java.util.Optional;
import sudoku.domain.step.Step;

/** Chains in the notation that solvers' forums use. */
public final class Eureka {
    private Eureka() {}

    public static Optional<String> of(Step step) {
        return Optional.empty();
    }
}
