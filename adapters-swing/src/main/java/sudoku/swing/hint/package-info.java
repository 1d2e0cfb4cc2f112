/** The help beside the board: hints, the answer list, lessons, and the state of a puzzle that is typed in. */
@NullMarked
package sudoku.swing.hint;

import org.jspecify.annotations.NullMarked;
