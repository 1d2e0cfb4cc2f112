/** The game as immutable values: a move applied to a game gives a new game, and one move is one undo. */
@NullMarked
package sudoku.application.game;

import org.jspecify.annotations.NullMarked;
