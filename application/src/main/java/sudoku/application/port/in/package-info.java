/** The use cases. Each is safe to call from several threads, and interrupting a thread cancels its long work. */
@NullMarked
package sudoku.application.port.in;

import org.jspecify.annotations.NullMarked;
