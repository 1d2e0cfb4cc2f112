package sudoku.cli.wiring;

import dagger.Binds;
import dagger.Module;
import dagger.Provides;
import dagger.multibindings.IntoMap;
import dagger.multibindings.StringKey;
import sudoku.application.port.in.Exchange;
import sudoku.application.service.ExchangeService;
import sudoku.cli.command.exchange.ConvertCommand;
import sudoku.cli.framework.Command;
import sudoku.puzzles.format.TextFormats;

/** Reading and converting puzzles. */
@Module
interface ExchangeModule {
    @Provides
    static Exchange exchange() {
        return new ExchangeService(new TextFormats());
    }

    @Binds
    @IntoMap
    @StringKey("convert")
    Command convert(ConvertCommand command);
}
