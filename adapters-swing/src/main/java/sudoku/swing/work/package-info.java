/** Work that runs off the event thread, and the notices that report on it. */
@NullMarked
package sudoku.swing.work;

import org.jspecify.annotations.NullMarked;
