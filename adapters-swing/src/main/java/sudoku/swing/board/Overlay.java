package sudoku.swing.board;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.application.wording.Illustration;
import sudoku.application.wording.Span;
import sudoku.domain.grid.CellSet;
import sudoku.domain.logic.Technique;
import sudoku.domain.step.Step;

/**
 * What is drawn over the game.
 *
 * @param picture a step or a hint, if any
 * @param candidates whether the open candidates of the picture's digits take the place of the player's notes
 * @param area cells to look at
 * @param pointed the words of an explanation that the reader points at
 */
public record Overlay(@Nullable Illustration picture, boolean candidates, CellSet area, List<Span> pointed) {
    public static final Overlay NONE = area(CellSet.NONE);

    public static Overlay area(CellSet cells) {
        return new Overlay(null, false, cells, List.of());
    }

    /** The picture alone, over the player's notes. */
    public static Overlay glance(Illustration picture) {
        return new Overlay(picture, false, CellSet.NONE, List.of());
    }

    /** A step's picture among the candidates that a reader needs to follow it; a single needs none. */
    public static Overlay of(Step step, Illustration picture) {
        return new Overlay(picture, !Technique.of(step.technique()).isSingle(), CellSet.NONE, List.of());
    }

    public Overlay pointingAt(List<Span> spans) {
        return new Overlay(picture, candidates, area, spans);
    }
}
