/** Joins the window to the services and to the driven adapter. No other package knows either. */
@NullMarked
package sudoku.swing.wiring;

import org.jspecify.annotations.NullMarked;
