package sudoku.cli.framework;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.cli.Samples.STUCK;
import static sudoku.cli.Samples.STUCK_SOLUTION;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What only a real process shows: pipes, signals and the log. The time limit only turns a hang into a failure. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ProcessTest {
    private final List<Process> started = new ArrayList<>();

    @TempDir
    Path folder;

    @AfterEach
    void endProcesses() {
        started.forEach(Process::destroyForcibly);
    }

    private ProcessBuilder sudoku(String... args) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Duser.language=en",
                "-cp",
                System.getProperty("java.class.path"),
                "sudoku.cli.Main"));
        command.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().put("SUDOKU_HOME", folder.toString());
        // The JVM would announce these on standard error.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return builder.redirectError(folder.resolve("errors").toFile());
    }

    private Process start(ProcessBuilder builder) throws IOException {
        Process process = builder.start();
        started.add(process);
        return process;
    }

    private String errors() throws IOException {
        return Files.readString(folder.resolve("errors"));
    }

    private String manyPuzzles() throws IOException {
        return Files.writeString(folder.resolve("many.txt"), (STUCK + "\n").repeat(50_000))
                .toString();
    }

    @Test
    void aClosedPipeEndsQuietly() throws Exception {
        Process process = start(sudoku("explain", manyPuzzles()));
        try (BufferedReader out = process.inputReader(UTF_8)) {
            assertThat(out.readLine()).isEqualTo(STUCK);
        }
        assertThat(process.waitFor()).isZero();
        assertThat(errors()).isEmpty();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFailedWriteIsAnError() throws Exception {
        Process process = start(sudoku("hint", STUCK).redirectOutput(new File("/dev/full")));
        assertThat(process.waitFor()).isEqualTo(2);
        assertThat(errors()).contains("cannot be written").hasLineCount(1);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void outputIsNotAppendedToItsOwnInput() throws Exception {
        File own = Files.writeString(folder.resolve("own.txt"), STUCK + "\n").toFile();
        for (ProcessBuilder run :
                List.of(sudoku("convert", own.toString()), sudoku("solve").redirectInput(own))) {
            assertThat(start(run.redirectOutput(ProcessBuilder.Redirect.appendTo(own)))
                            .waitFor())
                    .isEqualTo(2);
            assertThat(errors()).contains("also the output");
            assertThat(own).hasContent(STUCK);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSignalLeavesOnlyWholeAnswers() throws Exception {
        Path out = folder.resolve("out");
        Process process = start(sudoku("explain", "--json", manyPuzzles()).redirectOutput(out.toFile()));
        while (process.isAlive() && Files.size(out) == 0) {
            Thread.sleep(10);
        }
        process.destroy();
        assertThat(process.waitFor()).isGreaterThan(128);
        assertThat(Files.readString(out)).endsWith("]}\n");
        assertThat(errors()).isEmpty();
    }

    @Test
    void eachLineIsAnsweredWhileTheInputStaysOpen() throws Exception {
        Process process = start(sudoku("solve"));
        try (BufferedReader out = process.inputReader(UTF_8);
                Writer in = process.outputWriter(UTF_8)) {
            for (int turn = 0; turn < 3; turn++) {
                in.append(STUCK).append('\n').flush();
                assertThat(out.readLine()).isEqualTo(STUCK_SOLUTION);
            }
        }
        assertThat(process.waitFor()).isZero();
    }

    @Test
    void theLogGoesToStandardError() throws Exception {
        Process process = start(sudoku("solve", "--verbose", STUCK));
        assertThat(process.inputReader(UTF_8).lines()).containsExactly(STUCK_SOLUTION);
        assertThat(process.waitFor()).isZero();
        assertThat(errors()).contains("Running solve", "Ending with status 0");
    }
}
