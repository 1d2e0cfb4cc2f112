/** The use cases, built on the domain and the outbound ports. */
@NullMarked
package sudoku.application.service;

import org.jspecify.annotations.NullMarked;
