package sudoku.cli.wiring;

import dagger.Module;
import dagger.Provides;
import sudoku.application.port.in.Exchange;
import sudoku.application.service.ExchangeService;
import sudoku.puzzles.format.TextFormats;

/** Reading and converting puzzles. */
@Module
interface ExchangeModule {
    @Provides
    static Exchange exchange() {
        return new ExchangeService(new TextFormats());
    }
}
