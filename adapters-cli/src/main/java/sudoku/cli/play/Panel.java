package sudoku.cli.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.application.game.Game;
import sudoku.application.game.Result;
import sudoku.application.port.in.Advice;
import sudoku.application.port.in.Coach;
import sudoku.application.port.in.Correction;
import sudoku.application.port.in.PlaySession;
import sudoku.application.port.in.Settings;
import sudoku.application.port.in.Status;
import sudoku.application.wording.Explanation;
import sudoku.application.wording.Wording;
import sudoku.cli.render.Ink;
import sudoku.cli.render.Prose;
import sudoku.domain.logic.Hint;
import sudoku.domain.logic.Technique;
import sudoku.domain.step.Step;
import sudoku.domain.step.StepAt;

/** The words beside the board. */
final class Panel {
    private static final int BEST_TIMES = 5;

    private final Desk desk;
    private final PlaySession session;
    private final Coach coach;
    private final Words words;
    private final int width;
    private final int height;
    private final List<String> lines = new ArrayList<>();

    private Panel(Desk desk, int width, int height) {
        this.desk = desk;
        this.width = width;
        this.height = height;
        session = desk.session;
        coach = desk.coach;
        words = desk.words;
    }

    /** All the lines, which may be more than the height. */
    static List<String> of(Desk desk, int width, int height) {
        Panel panel = new Panel(desk, width, height);
        desk.session.saveTrouble().ifPresent(trouble -> panel.paragraph(desk.words.of(trouble), Styles.WARNING));
        desk.notices.forEach(notice -> panel.paragraph(notice, Styles.WARNING));
        panel.body();
        return panel.lines;
    }

    private void body() {
        if (session.isPaused()) {
            paragraph(words.text("paused"), Ink.BOLD);
        } else if (session.isPreparing()) {
            paragraph(words.text("preparing"), Ink.BOLD);
        } else if (coach.stage() == Coach.Stage.THINKING) {
            paragraph(words.text("thinking"), Ink.BOLD);
        } else if (coach.stage() != Coach.Stage.NONE) {
            advice();
        } else if (desk.isDraft()) {
            paragraph(words.text("new.type"), Ink.BOLD);
            paragraph(words.text("draft"), Ink.PLAIN);
            if (!session.game().board().position().filled().isEmpty()) {
                coach.solutions().ifPresent(this::solutions);
            }
        } else if (session.game().board().isSolved()) {
            finish();
        } else {
            duringPlay();
        }
    }

    private void duringPlay() {
        coach.solutions().filter(status -> status != Status.OK).ifPresent(this::solutions);
        if (session.game().board().position().isFull()) {
            paragraph(words.text("full"), Styles.WARNING);
        }
        if (desk.isOn(Settings.Option.ANSWERS)) {
            answers();
        } else if (session.practice().isPresent()) {
            Technique technique = session.practice().get();
            paragraph(words.text("practice", words.wording().name(technique)), Ink.BOLD);
            paragraph(desk.lesson(technique), Ink.PLAIN);
        } else if (lines.isEmpty()) {
            lines.addAll(words.keyTable("keys.short", width));
        }
    }

    private void advice() {
        Coach.Stage stage = coach.stage();
        List<StepAt> steps = coach.steps();
        if (stage != Coach.Stage.MESSAGE) {
            lines.addAll(
                    Words.wrap(words.text("stage." + stage, coach.stepIndex() + 1, steps.size()), Ink.BOLD, width));
        }
        Optional<Step> step = steps.stream().skip(coach.stepIndex()).findFirst().map(StepAt::step);
        step.ifPresent(shown -> lines.addAll(Words.wrap(name(shown), Ink.TERM, width)));
        coach.text(words.language()).ifPresent(this::explanation);
        step.flatMap(Wording::eureka).ifPresent(chain -> paragraph(chain, Ink.FAINT));
        if (stage != Coach.Stage.MESSAGE) {
            coach.message().ifPresent(remark -> paragraph(words.of(remark), Styles.WARNING));
        }
    }

    private String name(Step step) {
        return words.wording().name(Technique.of(step.technique()));
    }

    private void explanation(Explanation explanation) {
        gap();
        lines.addAll(new Prose(true, width).wrap(explanation, "").lines().toList());
    }

    private void solutions(Status status) {
        paragraph(words.text("solutions." + status.id()), status == Status.OK ? Styles.GOOD : Styles.WARNING);
        if (!coach.corrections().isEmpty()) {
            paragraph(words.text("typos"), Ink.PLAIN);
            for (Correction correction : coach.corrections()) {
                lines.addAll(Words.wrap(words.of(correction.description()), Ink.TERM, width));
            }
        }
    }

    private void answers() {
        List<Hint> answers = desk.answers();
        paragraph(words.text("answers", coach.answers().isEmpty() ? "…" : answers.size()), Ink.BOLD);
        coach.answers().flatMap(Advice::message).ifPresent(why -> paragraph(words.of(why), Ink.PLAIN));
        gap();
        int pointed = desk.pointedAnswer().map(answers::indexOf).orElse(-1);
        int first = Math.max(0, pointed + 1 - Math.max(1, height - lines.size() - 1));
        for (int at = first; at < answers.size(); at++) {
            Hint answer = answers.get(at);
            String line = Styles.fit(answer.placement().asPlacement() + "  " + name(answer.hardestStep()), width - 2);
            lines.add(at == pointed ? "> " + Styles.SELECTED.on(line, true) : "  " + line);
        }
    }

    private void finish() {
        Game game = session.game();
        paragraph(words.text("solved"), Styles.GOOD);
        paragraph(
                words.text(
                        game.hints() == 0 ? "solved.alone" : "solved.helped", Game.clock(game.elapsed()), game.hints()),
                Ink.PLAIN);
        session.level().ifPresent(level -> {
            List<Result> best = desk.services.library().bestTimes(level);
            int rank = session.rank();
            if (rank == 1) {
                paragraph(words.text("solved.best"), Styles.GOOD);
            }
            if (!best.isEmpty()) {
                paragraph(words.text("best", words.wording().name(level)), Ink.BOLD);
            }
            for (int place = 1; place <= Math.min(BEST_TIMES, best.size()); place++) {
                String line = place + ".  " + words.of(best.get(place - 1));
                lines.add(place == rank ? Styles.GOOD.on("> " + line, true) : "  " + line);
            }
        });
    }

    private void paragraph(String text, Ink ink) {
        gap();
        text.lines().forEach(line -> lines.addAll(Words.wrap(line, ink, width)));
    }

    private void gap() {
        if (!lines.isEmpty()) {
            lines.add("");
        }
    }
}
