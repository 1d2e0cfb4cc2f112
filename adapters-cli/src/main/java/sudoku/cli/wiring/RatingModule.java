package sudoku.cli.wiring;

import dagger.Module;

/** Rating. */
@Module
interface RatingModule {}
