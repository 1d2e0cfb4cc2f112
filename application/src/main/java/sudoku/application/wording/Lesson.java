package sudoku.application.wording;

import sudoku.domain.grid.Position;
import sudoku.domain.logic.Technique;
import sudoku.domain.step.Step;

/**
 * A technique taught in a few sentences, with a worked example.
 *
 * @param technique what is taught
 * @param text the idea, and how to spot it
 * @param position the example's board
 * @param step the example's step, to word and draw like any other
 */
public record Lesson(Technique technique, String text, Position position, Step step) {}
