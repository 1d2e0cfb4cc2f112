/** The desktop game's start: its arguments, its log and its first window. */
@NullMarked
package sudoku.swing;

import org.jspecify.annotations.NullMarked;
