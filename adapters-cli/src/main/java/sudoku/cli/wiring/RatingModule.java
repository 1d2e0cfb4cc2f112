package sudoku.cli.wiring;

import dagger.Binds;
import dagger.Module;
import dagger.Provides;
import dagger.multibindings.IntoMap;
import dagger.multibindings.StringKey;
import javax.inject.Singleton;
import sudoku.application.port.in.Ratings;
import sudoku.application.service.RatingService;
import sudoku.cli.command.RateCommand;
import sudoku.cli.framework.Command;

/** Rating. */
@Module
interface RatingModule {
    @Provides
    @Singleton
    static Ratings ratings() {
        return new RatingService();
    }

    @Binds
    @IntoMap
    @StringKey("rate")
    Command rate(RateCommand command);
}
