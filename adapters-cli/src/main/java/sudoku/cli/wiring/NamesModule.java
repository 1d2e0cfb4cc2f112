package sudoku.cli.wiring;

import dagger.Binds;
import dagger.Module;
import dagger.multibindings.IntoSet;
import dagger.multibindings.Multibinds;
import java.util.Map;
import sudoku.cli.command.LibraryNames;
import sudoku.cli.framework.Command;
import sudoku.cli.framework.NamedPuzzles;

/** The names that an INPUT may be. */
@Module
interface NamesModule {
    @Binds
    @IntoSet
    NamedPuzzles names(LibraryNames names);

    @Multibinds
    Map<String, Command> commands();
}
