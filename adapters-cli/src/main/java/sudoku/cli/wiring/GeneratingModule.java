package sudoku.cli.wiring;

import dagger.Binds;
import dagger.Module;
import dagger.Provides;
import dagger.multibindings.IntoMap;
import dagger.multibindings.StringKey;
import javax.inject.Singleton;
import sudoku.application.port.in.Generating;
import sudoku.application.port.out.BundledPuzzles;
import sudoku.application.service.GeneratingService;
import sudoku.cli.command.GenerateCommand;
import sudoku.cli.framework.Command;
import sudoku.puzzles.collection.Collections;

/** Making puzzles, and those that are bundled. */
@Module
interface GeneratingModule {
    @Provides
    @Singleton
    static BundledPuzzles bundled() {
        return new Collections();
    }

    @Provides
    static Generating generating(BundledPuzzles bundled) {
        return new GeneratingService(bundled);
    }

    @Binds
    @IntoMap
    @StringKey("generate")
    Command generate(GenerateCommand command);
}
