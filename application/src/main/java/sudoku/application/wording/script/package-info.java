/** The machinery of wording, and each family's sentences. Internal. */
@NullMarked
package sudoku.application.wording.script;

import org.jspecify.annotations.NullMarked;
