/** Sheets as PDF and pictures as PNG or SVG, all drawn through one canvas. */
@NullMarked
package sudoku.puzzles.sheet;

import org.jspecify.annotations.NullMarked;
