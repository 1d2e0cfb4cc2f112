package sudoku.cli.wiring;

import dagger.Module;

/** Making puzzles. */
@Module
interface GeneratingModule {}
