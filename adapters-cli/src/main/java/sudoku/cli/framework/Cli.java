package sudoku.cli.framework;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import javax.inject.Inject;
import javax.inject.Provider;
import sudoku.application.text.Language;
import sudoku.application.text.Message;
import sudoku.application.text.UserException;

/** Picks the command, runs it, and turns however it ends into a message and an exit status. */
public final class Cli {
    static final int BAD_USAGE = 2;
    private static final int INTERRUPTED = 130;

    private final Console console;
    private final Map<String, Provider<Command>> commands;
    private final Inputs inputs;
    private final Output output;
    private Language language;

    @Inject
    Cli(Console console, Map<String, Provider<Command>> commands, Inputs inputs) {
        this.console = console;
        this.commands = commands;
        this.inputs = inputs;
        this.output = new Output(console);
        this.language = console.language();
    }

    /** Runs one command line and returns its exit status. */
    public int run(String... args) {
        List<String> words = new ArrayList<>(List.of(args));
        language = chosenLanguage(words);
        Interruption interruption = new Interruption(output);
        try {
            int status = dispatch(words);
            output.flush();
            output.check();
            return status;
        } catch (Output.Failure e) {
            return StandardStreams.isClosedPipe(e.reason)
                    ? 0
                    : fail(Texts.message("error.write", String.valueOf(e.reason.getMessage())));
        } catch (UserException e) {
            return fail(e.reason());
        } catch (CancellationException e) {
            output.flush();
            return INTERRUPTED;
        } catch (OutOfMemoryError e) {
            return fail(Texts.message("error.memory"));
        } catch (RuntimeException | Error e) {
            Logging.fault(e);
            return fail(Texts.message("error.internal", e.toString()));
        } finally {
            interruption.close();
        }
    }

    private int dispatch(List<String> words) {
        int at = commandIndex(words);
        if (at < 0) {
            return withoutCommand(words);
        }
        String name = words.remove(at);
        if (name.equals("help")) {
            if (commandIndex(words) < 0) {
                output.append(help().overview());
                return 0;
            }
            words.add(Option.HELP.longName());
            return dispatch(words);
        }
        Provider<Command> provider = commands.get(name);
        if (provider == null) {
            return fail(
                    Inputs.looksLikePuzzle(name)
                            ? Texts.message("error.puzzle-as-command")
                            : Texts.message("error.command", name, Suggestions.didYouMean(name, commands.keySet())));
        }
        // Options may come before the command, but a subcommand must follow it directly.
        List<String> rest = new ArrayList<>(words.subList(at, words.size()));
        rest.addAll(rest.contains("--") ? rest.indexOf("--") : rest.size(), words.subList(0, at));
        return run(name, provider.get(), rest);
    }

    private int run(String name, Command command, List<String> words) {
        Arguments arguments = Arguments.parse(command.syntax(), words);
        Call call = new Call(arguments, console, language, output, inputs);
        if (call.has(Option.HELP)) {
            output.append(help().of(name, arguments.syntax()));
            return 0;
        }
        checkOperands(name, arguments);
        Logging.start(call.verbose(), name);
        try {
            command.run(call);
        } catch (Call.NoInput e) {
            output.message(help().plain().of(name, arguments.syntax()).stripTrailing());
            return BAD_USAGE;
        }
        Logging.end(call.exitStatus());
        return call.exitStatus();
    }

    private static void checkOperands(String name, Arguments arguments) {
        Syntax syntax = arguments.syntax();
        List<String> operands = arguments.operands();
        if (operands.size() > syntax.mostOperands) {
            String extra = operands.get(syntax.mostOperands);
            List<String> known =
                    syntax.subcommands.stream().map(sub -> sub.name).toList();
            throw new UserException(
                    Texts.message("error.extra", Help.path(name, syntax), extra, Suggestions.didYouMean(extra, known)));
        }
        if (operands.size() < syntax.fewestOperands) {
            throw new UserException(Texts.message("error.missing", Help.path(name, syntax), syntax.operands));
        }
    }

    private int withoutCommand(List<String> words) {
        if (words.contains("--version") || words.contains("-V")) {
            output.line("sudoku " + Help.version());
            return 0;
        }
        if (words.contains("--completion")) {
            output.append(Completion.script(help()));
            return 0;
        }
        if (words.contains("--man-page")) {
            output.append(ManPage.of(help()));
            return 0;
        }
        if (Arguments.parse(Syntax.of(Texts.BUNDLE), words).values().containsKey(Option.HELP)) {
            output.append(help().overview());
            return 0;
        }
        output.message(help().plain().overview().stripTrailing());
        return BAD_USAGE;
    }

    /** The place of the first word that is neither an option nor the value of one that may come first. */
    private static int commandIndex(List<String> words) {
        for (int at = 0; at < words.size(); at++) {
            String word = words.get(at);
            if (word.equals("--lang") || word.equals("--threads") || word.equals("--format")) {
                at++;
            } else if (!Arguments.isOption(word)) {
                return at;
            }
        }
        return -1;
    }

    /** Found before parsing, so that complaints about the other words are in the right language. */
    private Language chosenLanguage(List<String> words) {
        Language chosen = console.language();
        for (int at = 0; at < words.size(); at++) {
            String word = words.get(at);
            String joined = word.equals("--lang") && at + 1 < words.size() ? "--lang=" + words.get(at + 1) : word;
            for (Language known : Language.values()) {
                chosen = joined.equals("--lang=" + known.code()) ? known : chosen;
            }
        }
        return chosen;
    }

    private Help help() {
        return new Help(commands, language, console.columns(), console.colour());
    }

    private int fail(Message reason) {
        output.message(reason.in(language));
        return BAD_USAGE;
    }
}
