/** Colours, fonts, icons, words and the plain widgets that every view is made of. */
@NullMarked
package sudoku.swing.theme;

import org.jspecify.annotations.NullMarked;
