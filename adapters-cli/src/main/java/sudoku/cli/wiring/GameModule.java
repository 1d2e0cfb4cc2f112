package sudoku.cli.wiring;

import dagger.Module;

/** The library, settings and play. */
@Module
interface GameModule {}
