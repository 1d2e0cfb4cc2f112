/** What readers and writers share: files written whole or not at all, their failures in words, and escaping. */
@NullMarked
package sudoku.puzzles.file;

import org.jspecify.annotations.NullMarked;
