/** Single-digit patterns and colouring. */
@NullMarked
package sudoku.domain.technique.digit;

import org.jspecify.annotations.NullMarked;
