/** Connects commands to services, and services to their adapters. */
@NullMarked
package sudoku.cli.wiring;

import org.jspecify.annotations.NullMarked;
