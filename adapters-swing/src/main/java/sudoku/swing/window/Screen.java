package sudoku.swing.window;

import com.formdev.flatlaf.util.UIScale;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import sudoku.application.port.in.Coach;
import sudoku.application.port.in.Library;
import sudoku.application.port.in.PlaySession;
import sudoku.application.puzzle.Puzzle;
import sudoku.domain.logic.Hint;
import sudoku.domain.step.StepAt;
import sudoku.swing.board.PlayArea;
import sudoku.swing.library.FileDialogs;
import sudoku.swing.library.LibraryPanel;
import sudoku.swing.library.Printer;
import sudoku.swing.library.Transfers;
import sudoku.swing.theme.Look;

/** All that the frame shows in one theme and language. */
final class Screen extends JPanel implements LibraryPanel.Host {
    private final Desk desk;
    private final PlaySession session;
    private final Transfers transfers;
    private final Printer printer;
    private final Header header;
    private final PlayArea play;
    private final SidePanel side;
    private int beginnings;
    private boolean finished;

    Screen(Desk desk, JFrame frame) {
        super(null);
        this.desk = desk;
        session = desk.session();
        beginnings = session.beginnings();
        finished = session.game().isFinished();
        Look look = desk.look();
        transfers = new Transfers(
                look,
                desk.ports().exchange(),
                new FileDialogs(look, frame, desk.ports().settings()),
                desk.notices());
        printer = new Printer(look, desk.ports().printing(), transfers);
        header = new Header(desk, this::offerNewGame);
        play = new PlayArea(look, session, desk.controls());
        side = new SidePanel(
                desk, play, new LibraryPanel(look, desk.ports().library(), transfers, desk.notices(), this));
        add(header);
        add(play);
        add(side);
        frame.setTransferHandler(transfers.dropHandler(this::receive));
    }

    Desk desk() {
        return desk;
    }

    SidePanel side() {
        return side;
    }

    Transfers transfers() {
        return transfers;
    }

    JComponent board() {
        return play.board();
    }

    String title() {
        String program = desk.look().text("title");
        return header.title().equals(program) ? program : header.title() + " – " + program;
    }

    void refresh() {
        boolean other = beginnings != session.beginnings();
        boolean justFinished = !finished && session.game().isFinished();
        beginnings = session.beginnings();
        finished = session.game().isFinished();
        if (other) {
            desk.controls().reset();
            side.showHelp();
        } else if (justFinished) {
            desk.controls().narrow();
            play.board().celebrate();
            side.showHelp();
        }
        header.refresh();
        side.refresh();
        play.refresh();
    }

    void showTime() {
        header.showTime();
    }

    void offerNewGame() {
        side.open("new.title", NewGamePage.of(desk, side::back));
    }

    /** Takes puzzles that were opened, pasted or dropped. The first goes on the board; several are listed beside it. */
    void receive(List<Puzzle> puzzles) {
        Puzzle first = puzzles.get(0);
        (puzzles.size() == 1 ? session.receive(first) : session.open(first)).ifPresent(desk::tell);
        if (puzzles.size() > 1) {
            side.openStaying(
                    "opened.title",
                    OpenedPage.of(desk, puzzles, () -> side.showPuzzles().keep(puzzles)));
        }
    }

    @Override
    public void play(Library.Entry entry) {
        session.open(entry);
        side.back();
    }

    @Override
    public Optional<Puzzle> puzzleOnBoard() {
        return session.puzzle();
    }

    @Override
    public void print(String title, List<Puzzle> puzzles) {
        side.open("print.title", printer.page(title, puzzles));
    }

    /** Saves the hint whose reason is on show, or else the board. */
    void savePicture() {
        List<StepAt> steps = session.coach().steps();
        Optional<Hint> hint = session.coach().stage() == Coach.Stage.REASON
                ? Optional.of(Hint.of(
                        steps.get(0).position(),
                        steps.stream().map(StepAt::step).toList()))
                : Optional.empty();
        printer.picture(desk.position(), hint);
    }

    /** Escape: takes back one layer of what is open. */
    void escape() {
        if (desk.notices().closeAll()) {
            return;
        }
        if (!side.showsHelp() || !board().isFocusOwner()) {
            side.back();
        } else if (session.isPreparing() || session.coach().stage() != Coach.Stage.NONE) {
            session.cancel();
        } else {
            desk.controls().narrow();
        }
    }

    @Override
    public void doLayout() {
        int margin = UIScale.scale(10);
        int top = header.getPreferredSize().height;
        int least = Math.max(UIScale.scale(270), getWidth() * 36 / 100);
        // The side takes what a square board leaves, up to a width that is still good to read.
        int sideWidth = Math.min(UIScale.scale(520), Math.max(least, getWidth() - getHeight() + UIScale.scale(90)));
        int playWidth = getWidth() - sideWidth - margin;
        header.setBounds(0, 0, playWidth, top);
        play.setBounds(0, top, playWidth, getHeight() - top);
        side.setBounds(playWidth, margin / 2, sideWidth, getHeight() - margin - margin / 2);
    }
}
