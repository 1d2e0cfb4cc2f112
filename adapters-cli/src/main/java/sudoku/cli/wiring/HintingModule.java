package sudoku.cli.wiring;

import dagger.Module;

/** Hints and lessons. */
@Module
interface HintingModule {}
