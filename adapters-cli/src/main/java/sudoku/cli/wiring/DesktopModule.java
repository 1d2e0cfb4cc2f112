package sudoku.cli.wiring;

import dagger.Module;
import dagger.Provides;
import dagger.multibindings.IntoMap;
import dagger.multibindings.StringKey;
import sudoku.cli.command.DesktopCommand;
import sudoku.cli.framework.Command;

/** The way into the desktop game. */
@Module
interface DesktopModule {
    @Provides
    @IntoMap
    @StringKey("desktop")
    static Command desktop() {
        return new DesktopCommand(new OtherProgram("sudoku.swing.Main"));
    }
}
