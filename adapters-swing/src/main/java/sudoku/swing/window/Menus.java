package sudoku.swing.window;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JMenuBar;
import sudoku.application.game.Move;
import sudoku.application.port.in.Coach;
import sudoku.application.port.in.PlaySession;
import sudoku.application.port.in.Settings;
import sudoku.application.puzzle.Puzzle;
import sudoku.application.text.Language;
import sudoku.application.wording.Explanation;
import sudoku.application.wording.Wording;
import sudoku.swing.library.Transfers;
import sudoku.swing.theme.Look;
import sudoku.swing.theme.Palette;

/** Every command of the window, with its key. */
final class Menus {
    private final Screen screen;
    private final MainWindow window;
    private final Desk desk;
    private final Look look;
    private final PlaySession session;
    private final Coach coach;
    private final SidePanel side;

    Menus(Screen screen, MainWindow window) {
        this.screen = screen;
        this.window = window;
        desk = screen.desk();
        look = desk.look();
        session = desk.session();
        coach = session.coach();
        side = screen.side();
    }

    JMenuBar bar() {
        JMenuBar bar = new JMenuBar();
        Stream.of(game(), edit(), hints(), view(), settings())
                .map(MenuBuilder::menu)
                .forEach(bar::add);
        return bar;
    }

    private MenuBuilder game() {
        return menu("menu.game")
                .item("new", screen::offerNewGame, "cmd N")
                .item("open", () -> screen.transfers().open(screen::receive), "cmd O")
                .item("clear-board", session::clearBoard, "cmd T")
                .line()
                .when(() -> desk.board().isDraft() && desk.hasDigits())
                .item("fix", () -> session.apply(Move.fixGivens()), "ENTER")
                .when(this::isPlaying)
                .item("edit-givens", session::editGivens)
                .item("restart", session::restart, "cmd R")
                .when(() -> session.game().isUnderWay())
                .toggle("pause", session::isPaused, session::setPaused, "P", "PAUSE")
                .line()
                .when(desk::hasDigits)
                .item("keep", () -> side.showPuzzles().addFromBoard(), "cmd D")
                .item("save", () -> screen.transfers().export(session.name(), List.of(desk.position())), "cmd S")
                .item("print", () -> screen.print(session.name(), List.of(desk.position())), "cmd P")
                .item("picture", screen::savePicture, "cmd shift P")
                .line()
                .when(() -> true)
                .item("quit", window::close, "cmd Q", "cmd W");
    }

    private MenuBuilder edit() {
        Transfers transfers = screen.transfers();
        MenuBuilder forms = menu("menu.copy-as");
        transfers
                .forms()
                .forEach(form -> forms.worded(transfers.words(form), () -> transfers.copy(desk.position(), form)));
        return menu("menu.edit")
                .when(() -> session.canUndo() && !session.isPaused())
                .item("undo", session::undo, "cmd Z")
                .when(() -> session.canRedo() && !session.isPaused())
                .item("redo", session::redo, "cmd Y", "cmd shift Z")
                .line()
                .when(() -> true)
                .item("copy", () -> transfers.copy(desk.position(), "line"), "cmd C")
                .item(
                        "copy-givens",
                        () -> transfers.copy(Puzzle.of(session.game().start().puzzle()), "line"),
                        "cmd shift C")
                .submenu(forms)
                .item("paste", () -> transfers.paste(screen::receive), "cmd V")
                .line()
                .when(this::isPlaying)
                .toggle("notes", desk.controls()::isNotesMode, desk.controls()::setNotesMode, "N")
                .item("fill-notes", () -> session.apply(Move.fillNotes()), "M")
                .item("clear-notes", () -> session.apply(Move.clearNotes()), "shift M")
                .item("clear-colours", () -> session.apply(Move.clearColours()));
    }

    private MenuBuilder hints() {
        return menu("menu.hints")
                .when(this::isPlaying)
                .item("hint", coach::hint, "H")
                .when(() -> coach.canApply() && isPlaying())
                .item("apply", coach::apply, "shift H")
                .when(() -> coach.steps().size() > 1)
                .item("previous-step", () -> coach.showStep(coach.stepIndex() - 1), "J", "COMMA")
                .item("next-step", () -> coach.showStep(coach.stepIndex() + 1), "K", "PERIOD")
                .when(() -> coach.text(look.language()).isPresent())
                .item("copy-hint", () -> screen.transfers().copy(hintText()))
                .when(() -> true)
                .item("dismiss", screen::escape, "ESCAPE")
                .line()
                .when(this::isPlaying)
                .item("path", coach::browsePath, "W")
                .item("steps", coach::browseSteps, "S")
                .toggle("answers", () -> isOn(Settings.Option.ANSWERS), this::showAnswers, "L")
                .line()
                .item("check", coach::check, "V")
                .item("rewind", coach::rewind, "R")
                .when(() -> isPlaying()
                        && desk.board()
                                .entries()
                                .contains(desk.controls().selection().cursor()))
                .item("why", () -> coach.whyWrong(desk.controls().selection().cursor()), "Y");
    }

    private String hintText() {
        Stream<String> notation = coach.steps().stream()
                .skip(coach.stepIndex())
                .limit(1)
                .flatMap(at -> Wording.eureka(at.step()).stream());
        return Stream.concat(coach.text(look.language()).map(Explanation::text).stream(), notation)
                .collect(Collectors.joining("\n"));
    }

    private void showAnswers(boolean on) {
        session.set(Settings.Option.ANSWERS, on);
        if (on) {
            side.enterAnswers();
        }
    }

    private MenuBuilder view() {
        return menu("menu.view")
                .item("puzzles", side::showPuzzles, "cmd L")
                .item("lessons", side::showLessons, "cmd E")
                .item("best", () -> side.open("best.title", BestTimes.page(desk)), "cmd B")
                .when(desk::hasDigits)
                .item("rating", () -> side.open("rating.title", RatingPage.of(desk)), "cmd I")
                .line()
                .when(() -> true)
                .item("switch", side::switchKeyboard, "F6")
                .item("keys", () -> side.open("keys.title", KeysPage.of(look)), "F1");
    }

    private MenuBuilder settings() {
        MenuBuilder menu = menu("menu.settings");
        for (Settings.Option option : List.of(
                Settings.Option.CLEAN_NOTES,
                Settings.Option.ALWAYS_CHECK,
                Settings.Option.SHOW_TIMER,
                Settings.Option.UNIQUENESS)) {
            menu.toggle(option.id(), () -> isOn(option), on -> session.set(option, on));
        }
        return menu.item("techniques", () -> side.open("techniques.title", TechniquesPage.of(desk)))
                .line()
                .option(look.text("theme.system"), () -> window.chosenPalette().isEmpty(), window::followSystemTheme)
                .option(look.text("theme.light"), () -> isChosen(Palette.LIGHT), () -> window.choose(Palette.LIGHT))
                .option(look.text("theme.dark"), () -> isChosen(Palette.DARK), () -> window.choose(Palette.DARK))
                .line()
                .option("English", () -> look.language() == Language.EN, () -> window.choose(Language.EN))
                .option("日本語", () -> look.language() == Language.JA, () -> window.choose(Language.JA));
    }

    private boolean isChosen(Palette palette) {
        return window.chosenPalette().equals(Optional.of(palette));
    }

    private MenuBuilder menu(String key) {
        return new MenuBuilder(look, screen, key);
    }

    private boolean isOn(Settings.Option option) {
        return desk.ports().settings().isOn(option);
    }

    private boolean isPlaying() {
        return !desk.board().isDraft() && !session.isPaused();
    }
}
