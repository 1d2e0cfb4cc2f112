/** The puzzle list, and puzzles on their way in and out: files, the clipboard and paper. */
@NullMarked
package sudoku.swing.library;

import org.jspecify.annotations.NullMarked;
