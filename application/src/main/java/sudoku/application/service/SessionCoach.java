package sudoku.application.service;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sudoku.application.game.Board;
import sudoku.application.game.Move;
import sudoku.application.port.in.Advice;
import sudoku.application.port.in.Coach;
import sudoku.application.port.in.Correction;
import sudoku.application.port.in.Hinting;
import sudoku.application.port.in.Settings;
import sudoku.application.port.in.Solving;
import sudoku.application.port.in.Status;
import sudoku.application.text.Language;
import sudoku.application.text.Message;
import sudoku.application.wording.Explanation;
import sudoku.application.wording.Illustration;
import sudoku.application.wording.Span;
import sudoku.application.wording.Wording;
import sudoku.domain.grid.CellSet;
import sudoku.domain.grid.Position;
import sudoku.domain.logic.Hint;
import sudoku.domain.step.Step;
import sudoku.domain.step.StepAt;

/** The hint stages and the other help of one session. */
final class SessionCoach implements Coach {
    private final Session session;
    private final Hinting hinting;
    private final Solving solving;
    private final Settings settings;
    private final Errand request;
    private final Watch watch;

    private @Nullable Board followed;
    private Stage stage = Stage.NONE;
    private @Nullable Hint hint;
    private List<StepAt> steps = List.of();
    private int index;
    private @Nullable Message message;
    private CellSet about = CellSet.NONE;
    /** The board when mistakes were last pointed out; they stay marked until they are changed. */
    private Board checked = Board.BLANK;

    SessionCoach(Session session, Hinting hinting, Solving solving, Settings settings, Errand.Runner runner) {
        this.session = session;
        this.hinting = hinting;
        this.solving = solving;
        this.settings = settings;
        request = new Errand(runner);
        watch = new Watch(hinting, solving, settings, runner);
    }

    /** Withdraws what no longer fits the board. A hint outlasts notes and colours, with which one follows it. */
    void follow() {
        Board board = board();
        if (followed == null
                || !followed.position().equals(board.position())
                || followed.isDraft() != board.isDraft()) {
            reset();
            watch.follow(session.game().start(), board);
        } else if (!board.equals(followed) && hint == null && steps.isEmpty()) {
            reset();
        }
        followed = board;
    }

    /** After a change of game or options, nothing that is known can be trusted. */
    void forget() {
        followed = null;
        checked = Board.BLANK;
    }

    void stop() {
        reset();
        watch.stop();
    }

    private Board board() {
        return session.game().board();
    }

    private void reset() {
        request.cancel();
        stage = Stage.NONE;
        hint = null;
        steps = List.of();
        index = 0;
        message = null;
        about = CellSet.NONE;
    }

    @Override
    public Stage stage() {
        return request.isRunning() ? Stage.THINKING : stage;
    }

    @Override
    public void hint() {
        if (session.isPaused() || request.isRunning()) {
            return;
        }
        if (hint == null) {
            ask(Stage.WHERE, board -> {
                Advice notes = hinting.checkNotes(board.asPuzzle());
                Advice advice = hinting.hint(board.position(), settings.hintOptions());
                return new Reply(advice, notes.status() == Status.MISTAKE ? notes : advice);
            });
        } else if (stage != Stage.REASON) {
            stage = stage == Stage.WHERE ? Stage.TECHNIQUE : Stage.REASON;
            session.changed();
        } else if (index < steps.size() - 1) {
            showStep(index + 1);
        } else {
            apply();
        }
    }

    /** The advice, and the one whose message goes with it. */
    private record Reply(Advice advice, Advice remark) {
        Reply(Advice advice) {
            this(advice, advice);
        }
    }

    private void ask(Stage wanted, Function<Board, Reply> question) {
        if (ready()) {
            Board board = board();
            request.start(() -> question.apply(board), answer -> show(wanted, answer));
        }
        session.changed();
    }

    private boolean ready() {
        reset();
        if (board().isDraft()) {
            say("fix-first");
        }
        return !board().isDraft() && !session.isPaused();
    }

    private void say(String key) {
        stage = Stage.MESSAGE;
        message = Session.TEXTS.message(key);
    }

    private void show(Stage wanted, Reply answer) {
        Advice advice = answer.advice();
        if (wanted == Stage.WHERE ? advice.hints().isEmpty() : advice.steps().isEmpty()) {
            say(wanted == Stage.MESSAGE || wanted == Stage.WHY_WRONG ? "all-right" : "no-steps");
        } else if (wanted == Stage.WHERE) {
            walk(Stage.WHERE, advice.hints().get(0));
        } else {
            stage = wanted;
            steps = advice.steps();
        }
        message = answer.remark().message().orElse(message);
        about = answer.remark().cells();
        if (answer.remark().status() == Status.MISTAKE) {
            checked = board();
        }
        if (!steps.isEmpty()) {
            session.countHelp();
        }
    }

    private void walk(Stage first, Hint move) {
        stage = first;
        hint = move;
        steps = IntStream.range(0, move.steps().size())
                .mapToObj(at -> new StepAt(move.before(at), move.steps().get(at)))
                .toList();
    }

    @Override
    public void explain(Hint move) {
        if (move.start().equals(board().position()) && !session.isPaused()) {
            reset();
            walk(Stage.REASON, move);
            session.countHelp();
            session.changed();
        }
    }

    @Override
    public void browsePath() {
        ask(Stage.PATH, board -> new Reply(hinting.explain(board.position(), settings.hintOptions())));
    }

    @Override
    public void browseSteps() {
        ask(
                Stage.ALL_STEPS,
                board -> new Reply(
                        hinting.steps(board.position(), settings.hintOptions().techniques(), settings.hintOptions())));
    }

    @Override
    public void whyWrong(int cell) {
        ask(Stage.WHY_WRONG, board -> new Reply(hinting.whyWrong(board.position(), cell, settings.hintOptions())));
    }

    @Override
    public void check() {
        ask(Stage.MESSAGE, board -> new Reply(hinting.checkNotes(board.asPuzzle())));
    }

    @Override
    public void rewind() {
        if (ready()) {
            Position start = session.game().start();
            request.start(() -> Watch.solve(solving, start), solutions -> {
                if (solutions.size() != 1) {
                    check();
                } else if (board().mistakes(solutions.get(0)).isEmpty()) {
                    say("nothing-to-rewind");
                } else {
                    session.apply(Move.rewind(solutions.get(0)));
                    say("rewound");
                }
            });
        }
        session.changed();
    }

    @Override
    public void dismiss() {
        reset();
        session.changed();
    }

    @Override
    public List<StepAt> steps() {
        return stage == Stage.WHERE || stage == Stage.TECHNIQUE ? List.of() : steps;
    }

    @Override
    public int stepIndex() {
        return index;
    }

    @Override
    public void showStep(int wanted) {
        index = Math.max(0, Math.min(wanted, steps().size() - 1));
        session.changed();
    }

    @Override
    public boolean canApply() {
        return !steps.isEmpty() && stage != Stage.WHY_WRONG;
    }

    @Override
    public void apply() {
        if (canApply()) {
            List<Step> chosen = (hint != null ? steps : steps.subList(stage == Stage.PATH ? 0 : index, index + 1))
                    .stream().map(StepAt::step).toList();
            session.apply(Move.applySteps(board().position(), chosen));
        }
    }

    @Override
    public Optional<Message> message() {
        return Optional.ofNullable(message);
    }

    @Override
    public Optional<Explanation> text(Language language) {
        Wording wording = Wording.in(language);
        if (hint != null && stage != Stage.REASON) {
            return Optional.of(stage == Stage.WHERE ? wording.where(hint) : wording.techniques(hint));
        }
        return shown().map(at -> wording.explain(at.position(), at.step()))
                .or(() -> message()
                        .map(said -> new Explanation(
                                List.of(new Explanation.Line(0, List.of(Span.plain(said.in(language))))))));
    }

    private Optional<StepAt> shown() {
        return steps().isEmpty() ? Optional.empty() : Optional.of(steps.get(index));
    }

    @Override
    public Optional<Illustration> illustration() {
        return shown().map(at -> Illustration.of(at.position(), at.step()));
    }

    @Override
    public CellSet focus() {
        if (hint == null || stage == Stage.REASON) {
            return steps.isEmpty() ? about : CellSet.NONE;
        }
        // Exactly what the words name, so that the board gives away no more than they do.
        return Wording.in(Language.EN).where(hint).lines().stream()
                .flatMap(line -> line.spans().stream())
                .map(Span::cells)
                .reduce(CellSet.NONE, CellSet::or);
    }

    @Override
    public CellSet mistakes() {
        CellSet wrong = watch.solution().map(board()::mistakes).orElse(CellSet.NONE);
        if (!settings.isOn(Settings.Option.ALWAYS_CHECK)) {
            for (int cell : wrong.toArray()) {
                wrong = checked.square(cell).digit() == board().square(cell).digit() ? wrong : wrong.without(cell);
            }
        }
        return wrong;
    }

    @Override
    public Optional<Advice> answers() {
        return watch.answers();
    }

    @Override
    public void place(Hint answer) {
        if (answer.start().equals(board().position()) && !session.isPaused()) {
            session.countHelp();
            session.apply(
                    board().isDraft()
                            ? Move.enter(
                                    answer.placement().cell(),
                                    answer.placement().digit())
                            : Move.applySteps(answer.start(), answer.steps()));
        }
    }

    @Override
    public Optional<Status> solutions() {
        return watch.status();
    }

    @Override
    public List<Correction> corrections() {
        return watch.corrections();
    }
}
