package sudoku.cli.play;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sudoku.application.port.in.Advice;
import sudoku.application.port.in.Coach;
import sudoku.application.port.in.PlaySession;
import sudoku.application.port.in.Settings;
import sudoku.application.text.Message;
import sudoku.domain.logic.Hint;
import sudoku.domain.logic.Technique;

/** The session, with all that belongs to this screen alone and is neither saved nor undone. */
final class Desk {
    final PlaySession session;
    final Coach coach;
    final Services services;
    final Words words;
    final Menus menus;
    /** Shown beside the board until the next key. */
    final List<String> notices = new ArrayList<>();

    private final Map<Technique, String> lessons = new HashMap<>();

    private int beginnings;

    int cursor;
    boolean writingNotes;
    boolean helpShown;
    /** How many pages of a long text have been turned. */
    int page;

    Desk(PlaySession session, Services services, Words words) {
        this.session = session;
        this.services = services;
        this.words = words;
        coach = session.coach();
        menus = new Menus(session, services, words, notices::add);
    }

    /** Puts the cursor back and leaves notes mode, if another game has begun since the last call. */
    void follow() {
        if (beginnings != session.beginnings()) {
            beginnings = session.beginnings();
            cursor = 0;
            writingNotes = false;
        }
    }

    void tell(Message notice) {
        notices.add(words.of(notice));
    }

    boolean isDraft() {
        return session.game().board().isDraft();
    }

    /** Whether there is much to read beside the board. */
    boolean needsPanel() {
        return !List.of(Coach.Stage.NONE, Coach.Stage.MESSAGE).contains(coach.stage())
                || isOn(Settings.Option.ANSWERS)
                || session.practice().isPresent();
    }

    boolean isOn(Settings.Option option) {
        return services.settings().isOn(option);
    }

    /** A lesson comes with a worked example, which is too much work to repeat for every frame. */
    String lesson(Technique technique) {
        return lessons.computeIfAbsent(
                technique, key -> words.wording().lesson(key).text());
    }

    /** The digits that can be placed next, in the order of their cells. */
    List<Hint> answers() {
        return coach.answers().map(Advice::hints).orElse(List.of()).stream()
                .sorted(Comparator.comparing(Hint::placement))
                .toList();
    }

    /** The answer in the cursor's cell, unless other help is on show. */
    Optional<Hint> pointedAnswer() {
        return answers().stream()
                .filter(answer -> answer.placement().cell() == cursor)
                .filter(answer -> coach.stage() == Coach.Stage.NONE && !isDraft())
                .findFirst();
    }
}
