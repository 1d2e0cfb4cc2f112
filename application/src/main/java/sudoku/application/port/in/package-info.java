/**
 * The use cases, for an interface to call. Unless its comment says otherwise, each is safe to call from several
 * threads. Interrupting a thread cancels its long work with a {@link java.util.concurrent.CancellationException}.
 */
@NullMarked
package sudoku.application.port.in;

import org.jspecify.annotations.NullMarked;
