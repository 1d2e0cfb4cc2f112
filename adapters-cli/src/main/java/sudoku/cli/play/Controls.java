package sudoku.cli.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.application.game.Move;
import sudoku.application.port.in.Coach;
import sudoku.application.port.in.PlaySession;
import sudoku.application.port.in.Settings;
import sudoku.application.puzzle.Puzzle;
import sudoku.application.puzzle.PuzzleSink;
import sudoku.application.text.Message;
import sudoku.application.text.UserException;
import sudoku.domain.grid.CellSet;
import sudoku.domain.grid.Cells;
import sudoku.domain.logic.Hint;

/** What each key does. */
final class Controls {
    private final Desk desk;
    private final PlaySession session;
    private final Coach coach;

    Controls(Desk desk) {
        this.desk = desk;
        session = desk.session;
        coach = desk.coach;
    }

    /** Acts on a key; false if it ends the game. */
    boolean press(Key key) {
        desk.follow();
        desk.notices.clear();
        Optional<Menu> menu = desk.menus.shown();
        String name = key.name();
        if (menu.isEmpty() && List.of("page-up", "page-down").contains(name)) {
            desk.page += name.equals("page-up") ? -1 : 1;
            return true;
        }
        desk.page = 0;
        try {
            if (desk.helpShown) {
                desk.helpShown = false;
            } else if (menu.isPresent()
                    && List.of("escape", "left", "erase", "q").contains(name)) {
                desk.menus.back();
            } else if (menu.isPresent()) {
                menu.get().press(key);
            } else if (name.equals("q")) {
                return false;
            } else if (session.isPaused()) {
                session.setPaused(!List.of("p", " ", "enter", "escape").contains(name));
            } else if (key.digit() > 0) {
                write(key);
            } else if (!move(name) && !askCoach(name)) {
                command(key);
            }
        } catch (UserException e) {
            desk.tell(e.reason());
        }
        return true;
    }

    private boolean move(String key) {
        int row = Cells.row(desk.cursor);
        int column = Cells.column(desk.cursor);
        switch (key) {
            case "up" -> desk.cursor = Cells.at((row + 8) % 9, column);
            case "down" -> desk.cursor = Cells.at((row + 1) % 9, column);
            case "left" -> desk.cursor = Cells.at(row, (column + 8) % 9);
            case "right" -> desk.cursor = Cells.at(row, (column + 1) % 9);
            case "home" -> desk.cursor = Cells.at(row, 0);
            case "end" -> desk.cursor = Cells.at(row, 8);
            case "tab" -> jump(1);
            case "back-tab" -> jump(-1);
            default -> {
                return false;
            }
        }
        return true;
    }

    /** To the next answer while they are listed, and otherwise to the next blank cell. */
    private void jump(int direction) {
        CellSet stops = CellSet.of(desk.answers().stream()
                .mapToInt(answer -> answer.placement().cell())
                .toArray());
        stops = stops.isEmpty() ? session.game().board().position().blanks() : stops;
        do {
            desk.cursor = Math.floorMod(desk.cursor + direction, Cells.COUNT);
        } while (!stops.isEmpty() && !stops.contains(desk.cursor));
    }

    /** Stops at either end, so that one key too many overwrites nothing far away. */
    private void advance(int cells) {
        desk.cursor = Math.max(0, Math.min(Cells.COUNT - 1, desk.cursor + cells));
    }

    private boolean askCoach(String key) {
        switch (key) {
            case "h" -> coach.hint();
            case "c" -> check();
            case "b" -> coach.rewind();
            case "w" -> why();
            case "e" -> coach.browsePath();
            case "s" -> coach.browseSteps();
            case ",", "<" -> coach.showStep(coach.stepIndex() - 1);
            case ">" -> coach.showStep(coach.stepIndex() + 1);
            case "a" -> session.set(Settings.Option.ANSWERS, !desk.isOn(Settings.Option.ANSWERS));
            case "enter" -> confirm();
            case "escape" -> session.cancel();
            default -> {
                return false;
            }
        }
        return true;
    }

    private void command(Key key) {
        switch (key.name()) {
            case "0", " ", "erase" -> erase(key.name().equals("erase"));
            case "." -> dot();
            case "n" -> desk.writingNotes = !desk.writingNotes;
            case "f" -> session.apply(Move.fillNotes());
            case "u", "ctrl-z" -> session.undo();
            case "r", "ctrl-y" -> session.redo();
            case "p" -> session.setPaused(true);
            case "g", "ctrl-n" -> desk.menus.openNewGame();
            case "l", "ctrl-o" -> desk.menus.openLibrary();
            case "m" -> desk.menus.openMore();
            case "?" -> desk.helpShown = true;
            case "paste" -> paste(key.pasted());
            default -> desk.notices.add(desk.words.text("unknown-key"));
        }
    }

    private void write(Key key) {
        if (desk.isDraft()) {
            session.apply(Move.enter(desk.cursor, key.digit()));
            advance(1);
        } else if (session.game().board().square(desk.cursor).isGiven()) {
            desk.notices.add(desk.words.text("is-given", Cells.name(desk.cursor)));
        } else if (desk.writingNotes != key.withAlt()) {
            session.apply(Move.toggleNote(CellSet.of(desk.cursor), key.digit()));
        } else {
            session.apply(Move.enter(desk.cursor, key.digit()));
        }
    }

    /** While a puzzle is typed in, the keys work as in a line of text. */
    private void erase(boolean backwards) {
        if (desk.isDraft()
                && backwards
                && session.game().board().square(desk.cursor).digit() == 0) {
            advance(-1);
        }
        session.apply(Move.erase(CellSet.of(desk.cursor)));
        if (desk.isDraft() && !backwards) {
            advance(1);
        }
    }

    /** A blank in a puzzle that is typed in, and otherwise the unshifted key of {@code >}. */
    private void dot() {
        if (desk.isDraft()) {
            erase(false);
        } else {
            coach.showStep(coach.stepIndex() + 1);
        }
    }

    private void check() {
        if (coach.corrections().isEmpty()) {
            coach.check();
        } else {
            desk.menus.openCorrections();
        }
    }

    private void why() {
        Optional<Hint> answer = desk.pointedAnswer();
        if (answer.isPresent()) {
            coach.explain(answer.get());
        } else if (session.game().board().square(desk.cursor).isEntry()) {
            coach.whyWrong(desk.cursor);
        } else {
            desk.notices.add(desk.words.text("why-what"));
        }
    }

    private void confirm() {
        if (desk.isDraft()) {
            session.apply(Move.fixGivens());
        } else if (coach.canApply()) {
            coach.apply();
        } else {
            desk.pointedAnswer().ifPresent(coach::place);
        }
    }

    private void paste(String text) {
        List<Puzzle> found = new ArrayList<>();
        desk.services.exchange().read(text, new PuzzleSink() {
            @Override
            public void puzzle(Puzzle puzzle) {
                found.add(puzzle);
            }

            @Override
            public void invalid(String excerpt, Message problem) {
                warning(problem);
            }

            @Override
            public void warning(Message warning) {
                desk.tell(warning);
            }
        });
        if (found.size() > 1) {
            desk.notices.add(desk.words.text("first-of", found.size()));
        }
        found.stream().findFirst().flatMap(session::receive).ifPresent(desk::tell);
    }
}
