/** The chains of the rating scale, found and measured as the scale does. {@link Implications} is the way in. */
@NullMarked
package sudoku.domain.technique.implication;

import org.jspecify.annotations.NullMarked;
