package sudoku.cli.play;

import sudoku.application.port.in.Exchange;
import sudoku.application.port.in.Generating;
import sudoku.application.port.in.Library;
import sudoku.application.port.in.Playing;
import sudoku.application.port.in.Settings;

/** The use cases that terminal play drives. */
record Services(Playing playing, Library library, Settings settings, Generating generating, Exchange exchange) {}
