package sudoku.cli.framework;

import java.lang.management.ManagementFactory;
import org.slf4j.LoggerFactory;

/** The framework's log. Logback starts only when somebody asks for a logger; see {@link LogSetup}. */
final class Logging {
    static final String VERBOSE = "sudoku.verbose";

    private Logging() {}

    static void start(boolean verbose, String command) {
        System.setProperty(VERBOSE, String.valueOf(verbose));
        if (verbose) {
            LoggerFactory.getLogger(Cli.class)
                    .debug(
                            "Running {} on Java {} with {} cores and {}",
                            command,
                            Runtime.version(),
                            Runtime.getRuntime().availableProcessors(),
                            ManagementFactory.getRuntimeMXBean().getInputArguments());
        }
    }

    static void end(int status) {
        if (Boolean.getBoolean(VERBOSE)) {
            LoggerFactory.getLogger(Cli.class).debug("Ending with status {}", status);
        }
    }

    static void fault(Throwable cause) {
        if (Boolean.getBoolean(VERBOSE)) {
            LoggerFactory.getLogger(Cli.class).error("Unexpected failure", cause);
        }
    }
}
