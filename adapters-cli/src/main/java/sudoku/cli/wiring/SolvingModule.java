package sudoku.cli.wiring;

import dagger.Module;

/** Solving by search. */
@Module
interface SolvingModule {}
