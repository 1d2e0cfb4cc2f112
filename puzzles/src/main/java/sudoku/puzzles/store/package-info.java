/** Saved games, the user's puzzles and the settings, as versioned text files in one folder. */
@NullMarked
package sudoku.puzzles.store;

import org.jspecify.annotations.NullMarked;
