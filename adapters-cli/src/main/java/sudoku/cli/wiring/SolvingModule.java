package sudoku.cli.wiring;

import dagger.Binds;
import dagger.Module;
import dagger.Provides;
import dagger.multibindings.IntoMap;
import dagger.multibindings.StringKey;
import sudoku.application.port.in.Solving;
import sudoku.application.service.SolvingService;
import sudoku.cli.command.CountCommand;
import sudoku.cli.command.SolveCommand;
import sudoku.cli.framework.Command;

/** Solving by search. */
@Module
interface SolvingModule {
    @Provides
    static Solving solving() {
        return new SolvingService(new VectorModuleLoader());
    }

    @Binds
    @IntoMap
    @StringKey("solve")
    Command solve(SolveCommand command);

    @Binds
    @IntoMap
    @StringKey("count")
    Command count(CountCommand command);
}
