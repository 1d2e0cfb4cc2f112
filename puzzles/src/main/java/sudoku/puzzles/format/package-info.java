/** Puzzles as text: small readers behind one detector, and the writers. */
@NullMarked
package sudoku.puzzles.format;

import org.jspecify.annotations.NullMarked;
