/** What the application needs from the outside world. */
@NullMarked
package sudoku.application.port.out;

import org.jspecify.annotations.NullMarked;
