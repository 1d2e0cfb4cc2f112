package sudoku.cli.wiring;

import dagger.Binds;
import dagger.Module;
import dagger.Provides;
import dagger.multibindings.IntoMap;
import dagger.multibindings.StringKey;
import sudoku.application.port.in.Hinting;
import sudoku.application.service.HintingService;
import sudoku.cli.command.hint.ExplainCommand;
import sudoku.cli.command.hint.HintCommand;
import sudoku.cli.command.hint.StepsCommand;
import sudoku.cli.command.hint.TechniquesCommand;
import sudoku.cli.framework.Command;

/** Hints and lessons. */
@Module
interface HintingModule {
    @Provides
    static Hinting hinting() {
        return new HintingService();
    }

    @Binds
    @IntoMap
    @StringKey("hint")
    Command hint(HintCommand command);

    @Binds
    @IntoMap
    @StringKey("explain")
    Command explain(ExplainCommand command);

    @Binds
    @IntoMap
    @StringKey("steps")
    Command steps(StepsCommand command);

    @Binds
    @IntoMap
    @StringKey("techniques")
    Command techniques(TechniquesCommand command);
}
