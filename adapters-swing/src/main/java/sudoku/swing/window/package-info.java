/** The window: its menus, its layout, and the pages that open beside the board. */
@NullMarked
package sudoku.swing.window;

import org.jspecify.annotations.NullMarked;
