package sudoku.cli.command;

import java.util.function.Consumer;
import sudoku.application.text.Bundle;
import sudoku.application.text.Message;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.Digits;
import sudoku.domain.search.Backtracker;

/** A line for each move of a backtracker, led by its depth. */
final class TraceLines implements Backtracker.Trace {
    private final Bundle texts;
    private final Consumer<Message> lines;

    TraceLines(Bundle texts, Consumer<Message> lines) {
        this.texts = texts;
        this.lines = lines;
    }

    @Override
    public void tried(int depth, int cell, int digit, int legal) {
        String key = Digits.count(legal) == 1 ? "trace.only" : "trace.try";
        String choices = String.join(", ", Digits.text(legal).split(""));
        write(depth, texts.message(key, Cells.name(cell), digit, choices));
    }

    @Override
    public void stuck(int depth, int cell) {
        write(depth, texts.message("trace.stuck", Cells.name(cell)));
    }

    @Override
    public void undone(int depth, int cell, int digit) {
        write(depth, texts.message("trace.back", Cells.name(cell), digit));
    }

    private void write(int depth, Message move) {
        lines.accept(language -> (depth < 9 ? " " : "") + (depth + 1) + "  " + move.in(language));
    }
}
