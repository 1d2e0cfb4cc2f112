package sudoku.cli.command;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import sudoku.application.text.Bundle;
import sudoku.cli.framework.Call;
import sudoku.cli.framework.Command;
import sudoku.cli.framework.Syntax;

/** {@code sudoku desktop}: checks the command line like any other command, then hands over to the desktop game. */
public final class DesktopCommand implements Command {
    private static final Bundle TEXTS = Bundle.of(DesktopCommand.class, "desktop");

    private final Consumer<List<String>> game;

    /** The game takes its own command line, and returns when it has ended. */
    public DesktopCommand(Consumer<List<String>> game) {
        this.game = game;
    }

    @Override
    public Syntax syntax() {
        return Syntax.of(TEXTS).operands("[INPUT]", 0, 1);
    }

    @Override
    public void run(Call call) {
        List<String> words = new ArrayList<>();
        // Without --lang, the game's own setting decides.
        if (call.languageIsChosen()) {
            words.addAll(List.of("--lang", call.language().code()));
        }
        if (call.verbose()) {
            words.add("--verbose");
        }
        words.addAll(call.operands());
        game.accept(words);
    }
}
