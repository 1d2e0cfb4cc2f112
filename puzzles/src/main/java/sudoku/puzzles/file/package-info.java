/** Files that the user names: written whole or not at all, with failures put into words. */
@NullMarked
package sudoku.puzzles.file;

import org.jspecify.annotations.NullMarked;
