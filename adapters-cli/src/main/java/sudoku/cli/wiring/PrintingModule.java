package sudoku.cli.wiring;

import dagger.Binds;
import dagger.Module;
import dagger.Provides;
import dagger.multibindings.IntoMap;
import dagger.multibindings.StringKey;
import sudoku.application.port.in.Printing;
import sudoku.application.port.in.Ratings;
import sudoku.application.port.in.Solving;
import sudoku.application.service.PrintingService;
import sudoku.cli.command.exchange.PrintCommand;
import sudoku.cli.framework.Command;
import sudoku.puzzles.sheet.FilePress;

/** Printed sheets. */
@Module
interface PrintingModule {
    @Provides
    static Printing printing(Ratings ratings, Solving solving) {
        return new PrintingService(new FilePress(), ratings, solving);
    }

    @Binds
    @IntoMap
    @StringKey("print")
    Command print(PrintCommand command);
}
