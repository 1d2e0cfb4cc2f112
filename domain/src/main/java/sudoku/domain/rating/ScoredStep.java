package sudoku.domain.rating;

import sudoku.domain.step.Step;

/**
 * A step of a rating path.
 *
 * @param method what the scale calls it, which is finer than its technique
 * @param score its value in tenths
 */
record ScoredStep(Step step, String method, int score) {}
