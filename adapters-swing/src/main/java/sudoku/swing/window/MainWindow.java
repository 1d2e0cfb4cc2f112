package sudoku.swing.window;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.time.Duration;
import java.util.Optional;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;
import sudoku.application.port.in.PlaySession;
import sudoku.application.text.Language;
import sudoku.swing.board.Controls;
import sudoku.swing.library.Reading;
import sudoku.swing.theme.Look;
import sudoku.swing.theme.Palette;
import sudoku.swing.theme.SystemTheme;
import sudoku.swing.theme.Theme;
import sudoku.swing.work.Background;
import sudoku.swing.work.Notices;

/** The frame, the session that is played in it, and what outlasts a change of theme or language. Used on the event thread. */
public final class MainWindow {
    private static final Dimension USUAL = new Dimension(1060, 800);
    private static final Dimension SMALLEST = new Dimension(640, 480);
    private static final Duration WAIT_AT_START = Duration.ofMillis(500);
    private static final Duration WAIT_IN_BACKGROUND = Duration.ofSeconds(30);

    private final Ports ports;
    private final Appearance appearance;
    private final PlaySession session;
    private final Notices notices = new Notices(this::refresh);
    private final Controls controls;
    private final JFrame frame;
    private final Timer clock = new Timer(200, event -> tick());
    private Look look;
    private @Nullable Screen screen;
    private int ticks;

    public MainWindow(Ports ports, Language language) {
        this.ports = ports;
        appearance = new Appearance(ports.settings());
        look = new Look(appearance.palette().orElseGet(() -> SystemTheme.palette(WAIT_AT_START)), language);
        Theme.install(look);
        frame = new JFrame();
        session = ports.playing().start(SwingUtilities::invokeLater, this::refresh);
        controls = new Controls(session, this::refresh);
    }

    /** Shows what was asked for, or else the last game or a new one. */
    public void open(Opening opening, Runnable onClosed) {
        Reading input = opening.read();
        if (opening.listed().isPresent()) {
            session.open(opening.listed().get());
        } else if (input.puzzles().isEmpty() && !session.resume()) {
            session.newGame(ports.settings().level());
        }
        Screen first = build();
        if (!input.puzzles().isEmpty()) {
            first.receive(input.puzzles());
        }
        notices.postProblems(input.problems());
        frame.setIconImages(AppIcon.images());
        frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                close();
            }

            @Override
            public void windowClosed(WindowEvent event) {
                onClosed.run();
            }

            @Override
            public void windowActivated(WindowEvent event) {
                matchSystemTheme();
            }

            @Override
            public void windowIconified(WindowEvent event) {
                session.setPaused(true);
            }
        });
        place();
        frame.setVisible(true);
        // Without a window manager nobody else hands over the keyboard.
        first.board().requestFocus();
        clock.start();
    }

    private void place() {
        Rectangle room = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        Dimension size = appearance.size().orElseGet(() -> UIScale.scale(USUAL));
        frame.setMinimumSize(UIScale.scale(SMALLEST));
        frame.setSize(Math.min(size.width, room.width), Math.min(size.height, room.height));
        frame.setLocationRelativeTo(null);
    }

    private Screen build() {
        Screen built = new Screen(new Desk(look, ports, session, controls, notices), frame);
        frame.setContentPane(built);
        frame.setJMenuBar(new Menus(built, this).bar());
        screen = built;
        refresh();
        return built;
    }

    void choose(Palette palette) {
        appearance.keep(palette);
        restyle(new Look(palette, look.language()));
    }

    void followSystemTheme() {
        appearance.followSystemTheme();
        matchSystemTheme();
    }

    Optional<Palette> chosenPalette() {
        return appearance.palette();
    }

    private void matchSystemTheme() {
        if (chosenPalette().isEmpty()) {
            new Background(notices).run(() -> SystemTheme.palette(WAIT_IN_BACKGROUND), palette -> {
                if (chosenPalette().isEmpty() && palette != look.palette() && frame.isShowing()) {
                    restyle(new Look(palette, look.language()));
                }
            });
        }
    }

    void choose(Language language) {
        appearance.keep(language);
        restyle(new Look(look.palette(), language));
    }

    private void restyle(Look next) {
        look = next;
        Theme.install(look);
        FlatLaf.updateUI();
        Screen built = build();
        frame.validate();
        built.board().requestFocusInWindow();
    }

    /** Tells the player of a failure that nothing else caught. */
    public void report(Throwable failure) {
        notices.postFailure(failure);
    }

    private void refresh() {
        if (screen != null) {
            notices.postProblems(session.takeNotices());
            screen.refresh();
            frame.setTitle(screen.title());
        }
    }

    /** The clock is read more often than it changes, so that it never skips a second. */
    private void tick() {
        if (++ticks % 5 == 0) {
            session.tick();
        }
        if (screen != null) {
            screen.showTime();
        }
    }

    /** Saves the time, and closes the window. */
    public void close() {
        clock.stop();
        session.close();
        if (frame.getExtendedState() == Frame.NORMAL) {
            appearance.keep(frame.getSize());
        }
        frame.dispose();
    }
}
