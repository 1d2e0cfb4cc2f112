/** The board and the pad: what they draw, and what keys and the mouse mean on them. */
@NullMarked
package sudoku.swing.board;

import org.jspecify.annotations.NullMarked;
