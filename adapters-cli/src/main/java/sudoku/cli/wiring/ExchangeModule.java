package sudoku.cli.wiring;

import dagger.Module;
import dagger.Provides;
import sudoku.application.port.in.Exchange;

/** Reading and converting puzzles. */
@Module
interface ExchangeModule {
    @Provides
    static Exchange exchange() {
        throw new UnsupportedOperationException("No puzzle reader is wired yet");
    }
}
