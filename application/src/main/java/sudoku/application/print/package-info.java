/** What is asked of a printed sheet or a picture, and what goes on it. */
@NullMarked
package sudoku.application.print;

import org.jspecify.annotations.NullMarked;
