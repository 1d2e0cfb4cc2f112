/** Languages, and messages that are worded only when their language is known. */
@NullMarked
package sudoku.application.text;

import org.jspecify.annotations.NullMarked;
