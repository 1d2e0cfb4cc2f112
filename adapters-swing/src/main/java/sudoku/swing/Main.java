package sudoku.swing;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.layout.TTLLLayout;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.ConsoleAppender;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import javax.swing.SwingUtilities;
import org.slf4j.LoggerFactory;
import sudoku.application.text.Language;
import sudoku.application.text.UserException;
import sudoku.swing.theme.Look;
import sudoku.swing.window.Appearance;
import sudoku.swing.window.MainWindow;
import sudoku.swing.window.Opening;
import sudoku.swing.window.Ports;
import sudoku.swing.wiring.DesktopComponent;

/** Starts the desktop game. */
public final class Main {
    private static final int BAD_USAGE = 2;

    private Main() {}

    public static void main(String[] arguments) {
        Invocation call = Invocation.of(arguments);
        startLog(call.verbose());
        Ports ports = DesktopComponent.inDataFolder().ports();
        Language language = call.language().orElseGet(new Appearance(ports.settings())::language);
        if (call.help()) {
            print(System.out, Look.message("start.help").in(language));
            return;
        }
        try {
            Opening input = input(call, ports);
            requireDisplay(language);
            SwingUtilities.invokeLater(() -> open(ports, language, input));
        } catch (UserException refusal) {
            refuse(refusal.reason().in(language));
        }
    }

    private static void refuse(String reason) {
        print(System.err, "sudoku: " + reason);
        System.exit(BAD_USAGE);
    }

    private static Opening input(Invocation call, Ports ports) {
        if (!call.problems().isEmpty()) {
            throw new UserException(call.problems().get(0));
        }
        return call.input().map(text -> StartInput.read(text, System.in, ports)).orElse(Opening.LAST_GAME);
    }

    private static void requireDisplay(Language language) {
        System.setProperty("apple.laf.useScreenMenuBar", "true");
        System.setProperty("apple.awt.application.name", Look.message("title").in(language));
        try {
            GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
        } catch (HeadlessException | AWTError | LinkageError e) {
            LoggerFactory.getLogger(Main.class).debug("No display", e);
            throw new UserException(Look.message("start.display"), e);
        }
    }

    private static void open(Ports ports, Language language, Opening input) {
        // Until there is a window to report in, a failure must end the program rather than leave it running unseen.
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            LoggerFactory.getLogger(Main.class).error("Cannot open the window", failure);
            refuse(Look.message("start.failed", failure).in(language));
        });
        MainWindow window = new MainWindow(ports, language);
        window.open(input, () -> System.exit(0));
        Thread.setDefaultUncaughtExceptionHandler(
                (thread, failure) -> SwingUtilities.invokeLater(() -> window.report(failure)));
        LoggerFactory.getLogger(Main.class).debug("The window is open, on Java {}", Runtime.version());
    }

    private static void print(PrintStream stream, String line) {
        stream.writeBytes((line + System.lineSeparator()).getBytes(StandardCharsets.UTF_8));
        stream.flush();
    }

    /** Left alone, Logback would write everything to standard output. */
    private static void startLog(boolean verbose) {
        LoggerContext loggers = (LoggerContext) LoggerFactory.getILoggerFactory();
        loggers.reset();
        Logger root = loggers.getLogger(Logger.ROOT_LOGGER_NAME);
        root.setLevel(verbose ? Level.INFO : Level.OFF);
        if (verbose) {
            TTLLLayout layout = new TTLLLayout();
            layout.start();
            ConsoleAppender<ILoggingEvent> console = new ConsoleAppender<>();
            console.setContext(loggers);
            console.setTarget("System.err");
            console.setLayout(layout);
            console.start();
            root.addAppender(console);
            loggers.getLogger("sudoku").setLevel(Level.DEBUG);
        }
    }
}
