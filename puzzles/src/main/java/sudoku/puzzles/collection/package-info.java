/** The collections that ship with the program, as text files beside these classes. */
@NullMarked
package sudoku.puzzles.collection;

import org.jspecify.annotations.NullMarked;
