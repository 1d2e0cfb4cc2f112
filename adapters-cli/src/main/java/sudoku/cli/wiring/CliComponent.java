package sudoku.cli.wiring;

import dagger.BindsInstance;
import dagger.Component;
import javax.inject.Singleton;
import sudoku.cli.framework.Cli;
import sudoku.cli.framework.Console;

/** The object graph of one run. Only what the chosen command needs is ever built. */
@Singleton
@Component(
        modules = {
            DesktopModule.class,
            ExchangeModule.class,
            GameModule.class,
            GeneratingModule.class,
            HintingModule.class,
            NamesModule.class,
            PrintingModule.class,
            RatingModule.class,
            SolvingModule.class
        })
public interface CliComponent {
    static CliComponent on(Console console) {
        return DaggerCliComponent.factory().create(console);
    }

    Cli cli();

    /** Builds the graph around a console. */
    @Component.Factory
    interface Factory {
        CliComponent create(@BindsInstance Console console);
    }
}
