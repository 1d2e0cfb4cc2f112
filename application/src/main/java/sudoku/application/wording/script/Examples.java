package sudoku.application.wording.script;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Properties;
import sudoku.domain.grid.Position;
import sudoku.domain.logic.Budget;
import sudoku.domain.logic.Ladder;
import sudoku.domain.logic.Technique;
import sudoku.domain.step.Step;

/** The lessons' worked examples: a position for each technique, in {@code FAMILY-examples.properties}. */
public final class Examples {
    private Examples() {}

    public static Position position(Technique technique) {
        String file = technique.family() + "-examples.properties";
        try (InputStream in = Objects.requireNonNull(Examples.class.getResourceAsStream(file), file)) {
            Properties examples = new Properties();
            examples.load(in);
            return Position.parse(Objects.requireNonNull(examples.getProperty(technique.id()), technique.id()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Step step(Technique technique, Position position) {
        return Ladder.smallestStep(position, technique, Budget.unlimited()).orElseThrow();
    }
}
