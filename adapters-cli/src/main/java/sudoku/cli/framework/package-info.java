/** What all commands share: arguments, input, ordered threads, output, progress and exit status. */
@NullMarked
package sudoku.cli.framework;

import org.jspecify.annotations.NullMarked;
