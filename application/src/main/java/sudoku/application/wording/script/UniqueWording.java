package sudoku.application.wording.script;

import sudoku.domain.grid.Position;
import sudoku.domain.step.Step;

final class UniqueWording {
    private UniqueWording() {}

    static void write(Script s, Position position, Step step) {
        s.say("so", s.conclusion(step));
    }
}
