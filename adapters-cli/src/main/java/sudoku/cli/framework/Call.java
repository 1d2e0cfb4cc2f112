package sudoku.cli.framework;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import sudoku.application.port.in.Status;
import sudoku.application.puzzle.Puzzle;
import sudoku.application.puzzle.PuzzleSink;
import sudoku.application.text.Language;
import sudoku.application.text.Message;
import sudoku.application.text.UserException;

/** One run of a command: what was asked, and the ways to answer. */
public final class Call {
    private final Arguments arguments;
    private final Console console;
    private final Language language;
    private final Output output;
    private final Inputs inputs;
    private int exitStatus;
    private boolean answered;

    Call(Arguments arguments, Console console, Language language, Output output, Inputs inputs) {
        this.arguments = arguments;
        this.console = console;
        this.language = language;
        this.output = output;
        this.inputs = inputs;
    }

    /** There is nothing to read, and waiting for the keyboard would look like a hang. */
    static final class NoInput extends RuntimeException {}

    public boolean has(Option option) {
        return arguments.values().containsKey(option);
    }

    /** The option's value; the last, if it was repeated. */
    public Optional<String> text(Option option) {
        List<String> values = list(option);
        return values.isEmpty() ? Optional.empty() : Optional.of(values.get(values.size() - 1));
    }

    public long number(Option option, long otherwise) {
        Optional<String> text = text(option);
        return text.isEmpty() ? otherwise : Long.parseLong(text.get());
    }

    public List<String> list(Option option) {
        return arguments.values().getOrDefault(option, List.of());
    }

    public List<String> operands() {
        return arguments.operands();
    }

    /** The chosen subcommand; empty if there is none. */
    public String subcommand() {
        return arguments.syntax().name;
    }

    public Language language() {
        return language;
    }

    /** Whether the language comes from {@code --lang} rather than from the locale. */
    public boolean languageIsChosen() {
        return has(Option.LANG);
    }

    public Console console() {
        return console;
    }

    public boolean json() {
        return has(Option.JSON);
    }

    /** Whether the output is for people: at a terminal or with {@code --format grid}, and not JSON. */
    public boolean grid() {
        return !json()
                && text(Option.FORMAT)
                        .orElse(console.outIsTerminal() || arguments.syntax().forPeople ? "grid" : "line")
                        .equals("grid");
    }

    public int threads() {
        return (int) number(Option.THREADS, Runtime.getRuntime().availableProcessors());
    }

    /** Whether logging is on. Touch no logger on a quick path unless it is. */
    public boolean verbose() {
        return has(Option.VERBOSE);
    }

    /** Standard output. */
    public Output out() {
        return output;
    }

    /** Writes a line to standard error. */
    public void say(Message message) {
        output.message(message.in(language));
    }

    /** Counts a status toward the exit status: 2 for invalid input, 1 for any other failure. */
    public synchronized void report(Status status) {
        if (status != Status.OK && status != Status.SOLVED) {
            exitStatus = Math.max(exitStatus, status == Status.INVALID ? Cli.BAD_USAGE : 1);
        }
    }

    synchronized int exitStatus() {
        return exitStatus;
    }

    /** Writes an answer now. For people, a blank line parts it from the one before. */
    public void write(Answer answer) {
        if (answer.length > 0) {
            if (answered && grid()) {
                output.append('\n');
            }
            answered = true;
            output.write(answer.bytes, answer.length);
        }
        if (answer.message != null) {
            say(answer.message);
        }
        report(answer.status);
    }

    /** Answers every puzzle of the INPUTs, on all threads and in input order. Bad input keeps its place. */
    public void answerEach(Function<Puzzle, Answer> task) {
        answerEach(task, null);
    }

    /** The same, but plain lines go as bytes to {@code plain}, if it is given. */
    public void answerEach(Function<Puzzle, Answer> task, @Nullable PlainLines plain) {
        List<String> sources = orStandardInput(operands());
        answerEach(sources, progress(sources), task, plain);
    }

    /** The same for puzzles that may each take long: the task says how much of its puzzle is done, from 0 to 1. */
    public void answerEachSlowly(BiFunction<Puzzle, DoubleConsumer, Answer> task) {
        List<String> sources = orStandardInput(operands());
        Progress progress = progress(sources);
        Function<Puzzle, Answer> counted = puzzle -> {
            try (Progress.Share share = progress.new Share()) {
                return task.apply(puzzle, share);
            }
        };
        answerEach(sources, progress, counted, null);
    }

    private void answerEach(
            List<String> sources, Progress progress, Function<Puzzle, Answer> task, @Nullable PlainLines plain) {
        try (Batch batch = new Batch(threads(), this::write, progress)) {
            Answering sink = new Answering(this, batch, task, plain);
            for (String source : sources) {
                inputs.read(source, new WatchedInput(console.in(), sink), sink);
                sink.flush();
            }
        }
    }

    /** How many bytes the INPUTs are known to hold; of a pipe, only what has come so far. */
    public long knownBytes() {
        long bytes = 0;
        for (String source : orStandardInput(operands())) {
            bytes += inputs.knownBytes(source);
        }
        return bytes;
    }

    /** Ordered threads, for work that comes from no INPUT; {@code total} is for the progress bar. */
    public Batch batch(long total) {
        return new Batch(threads(), this::write, progress(total));
    }

    /** A progress bar for work that the command runs itself; a total of 0 is unknown. */
    public Progress progress(long total) {
        return new Progress(output, language, console.showsProgress(), () -> total);
    }

    private Progress progress(List<String> sources) {
        boolean typing = console.inIsTerminal() && sources.contains("-");
        return new Progress(output, language, console.showsProgress() && !typing, new PuzzleCount(sources, inputs));
    }

    /** Streams the puzzles of these INPUTs on this thread. Bad input gets its message, its JSON object and status 2. */
    public void readEach(List<String> sources, Consumer<Puzzle> receiver) {
        PuzzleSink sink = new PuzzleSink() {
            @Override
            public void puzzle(Puzzle puzzle) {
                receiver.accept(puzzle);
            }

            @Override
            public void invalid(String excerpt, Message problem) {
                Answer refusal =
                        json() ? Answer.invalidJson(excerpt, problem.in(language)) : Answer.nothing(Status.INVALID);
                write(refusal.saying(problem));
            }

            @Override
            public void warning(Message warning) {
                say(warning);
            }
        };
        for (String source : orStandardInput(sources)) {
            inputs.read(source, sink);
        }
    }

    /** All the good puzzles of these INPUTs; see {@link #readEach}. */
    public List<Puzzle> readAll(List<String> sources) {
        List<Puzzle> puzzles = new ArrayList<>();
        readEach(sources, puzzles::add);
        return puzzles;
    }

    private List<String> orStandardInput(List<String> sources) {
        if (sources.isEmpty() && console.inIsTerminal()) {
            throw new NoInput();
        }
        List<String> chosen = sources.isEmpty() ? List.of("-") : sources;
        for (String source : chosen) {
            // The answers would be read back as puzzles until the disk is full.
            if (StandardStreams.isOutputFile(source)) {
                throw new UserException(Texts.message("error.own-output", source));
            }
        }
        return chosen;
    }
}
