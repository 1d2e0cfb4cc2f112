package sudoku.cli.wiring;

import dagger.Module;

/** Printed sheets. */
@Module
interface PrintingModule {}
