package sudoku.swing.wiring;

import dagger.Provides;
import java.time.Clock;
import java.time.ZoneId;
import javax.inject.Singleton;
import sudoku.application.port.in.Exchange;
import sudoku.application.port.in.Generating;
import sudoku.application.port.in.Library;
import sudoku.application.port.in.Playing;
import sudoku.application.port.in.Printing;
import sudoku.application.port.in.Ratings;
import sudoku.application.port.in.Settings;
import sudoku.application.port.out.BundledPuzzles;
import sudoku.application.port.out.Storage;
import sudoku.application.service.ExchangeService;
import sudoku.application.service.GeneratingService;
import sudoku.application.service.HintingService;
import sudoku.application.service.LibraryService;
import sudoku.application.service.PlayingService;
import sudoku.application.service.PrintingService;
import sudoku.application.service.RatingService;
import sudoku.application.service.SettingsService;
import sudoku.application.service.SolvingService;
import sudoku.puzzles.collection.Collections;
import sudoku.puzzles.format.TextFormats;
import sudoku.puzzles.sheet.FilePress;
import sudoku.swing.window.Ports;

/** The service behind each port. */
@dagger.Module
interface ServicesModule {
    @Provides
    @Singleton
    static BundledPuzzles bundled() {
        return new Collections();
    }

    @Provides
    static Exchange exchange() {
        return new ExchangeService(new TextFormats());
    }

    @Provides
    @Singleton
    static Ratings ratings() {
        return new RatingService();
    }

    @Provides
    static Printing printing(Ratings ratings) {
        return new PrintingService(new FilePress(), ratings, new SolvingService());
    }

    @Provides
    static Generating generating(BundledPuzzles bundled) {
        return new GeneratingService(bundled);
    }

    @Provides
    @Singleton
    static Settings settings(Storage storage) {
        return new SettingsService(storage);
    }

    @Provides
    @Singleton
    static Library library(Storage storage, BundledPuzzles bundled, Ratings ratings) {
        return new LibraryService(storage, bundled, ratings, Clock.system(ZoneId.systemDefault()));
    }

    @Provides
    static Ports ports(
            Playing playing,
            Library library,
            Settings settings,
            Exchange exchange,
            Generating generating,
            Ratings ratings,
            Printing printing) {
        return new Ports(playing, library, settings, exchange, generating, ratings, printing);
    }

    @Provides
    static Playing playing(
            Storage storage, Library library, Settings settings, Ratings ratings, Generating generating) {
        return new PlayingService(
                storage,
                library,
                settings,
                new HintingService(),
                new SolvingService(),
                ratings,
                generating,
                Clock.system(ZoneId.systemDefault()));
    }
}
