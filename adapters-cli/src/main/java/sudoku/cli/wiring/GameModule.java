package sudoku.cli.wiring;

import dagger.Binds;
import dagger.Module;
import dagger.Provides;
import dagger.multibindings.IntoMap;
import dagger.multibindings.StringKey;
import java.time.Clock;
import java.time.ZoneId;
import javax.inject.Singleton;
import sudoku.application.port.in.Generating;
import sudoku.application.port.in.Hinting;
import sudoku.application.port.in.Library;
import sudoku.application.port.in.Playing;
import sudoku.application.port.in.Ratings;
import sudoku.application.port.in.Settings;
import sudoku.application.port.in.Solving;
import sudoku.application.port.out.BundledPuzzles;
import sudoku.application.port.out.Storage;
import sudoku.application.service.LibraryService;
import sudoku.application.service.PlayingService;
import sudoku.application.service.SettingsService;
import sudoku.cli.command.LibraryCommand;
import sudoku.cli.framework.Command;
import sudoku.cli.framework.Console;
import sudoku.cli.play.PlayCommand;
import sudoku.puzzles.store.FileStorage;

/** The library, settings and play. */
@Module
interface GameModule {
    @Provides
    @Singleton
    static Storage storage(Console console) {
        return FileStorage.inDataFolder(console.environment());
    }

    @Provides
    @Singleton
    static Settings settings(Storage storage) {
        return new SettingsService(storage);
    }

    @Provides
    static Library library(Storage storage, BundledPuzzles bundled, Ratings ratings) {
        return new LibraryService(storage, bundled, ratings, Clock.system(ZoneId.systemDefault()));
    }

    @Provides
    static Playing playing(
            Storage storage,
            Library library,
            Settings settings,
            Hinting hinting,
            Solving solving,
            Ratings ratings,
            Generating generating) {
        return new PlayingService(storage, library, settings, hinting, solving, ratings, generating, Clock.systemUTC());
    }

    @Binds
    @IntoMap
    @StringKey("library")
    Command libraryCommand(LibraryCommand command);

    @Binds
    @IntoMap
    @StringKey("play")
    Command playCommand(PlayCommand command);
}
