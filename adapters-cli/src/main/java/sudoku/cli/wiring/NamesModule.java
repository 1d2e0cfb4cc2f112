package sudoku.cli.wiring;

import dagger.Module;
import dagger.multibindings.Multibinds;
import java.util.Map;
import java.util.Set;
import sudoku.cli.framework.Command;
import sudoku.cli.framework.NamedPuzzles;

/** The names that an INPUT may be. */
@Module
interface NamesModule {
    @Multibinds
    Set<NamedPuzzles> names();

    @Multibinds
    Map<String, Command> commands();
}
