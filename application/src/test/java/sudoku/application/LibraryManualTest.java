package sudoku.application;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The third interface in the manual compiles against this module, and prints what the manual says it does. */
class LibraryManualTest {
    private static String block(String language) throws IOException {
        String page = Files.readString(Path.of("..", "docs", "library.md"));
        String fence = "```" + language + "\n";
        assertThat(page).contains(fence);
        int start = page.indexOf(fence) + fence.length();
        return page.substring(start, page.indexOf("```", start));
    }

    @Test
    void theThirdInterfaceRunsAsShown(@TempDir Path folder) throws Exception {
        String source = block("java");
        List<String> session = block("console").lines().toList();
        String puzzle = session.get(0).substring(session.get(0).lastIndexOf(' ') + 1);
        Path errors = folder.resolve("errors");

        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Files.writeString(folder.resolve("NextDigit.java"), source)
                                .toString(),
                        puzzle)
                .redirectError(errors.toFile())
                .start();
        List<String> printed = process.inputReader().lines().toList();

        assertThat(process.waitFor()).as(Files.readString(errors)).isZero();
        assertThat(printed).isEqualTo(session.subList(1, session.size()));
        assertThat(source.lines()).hasSizeLessThanOrEqualTo(20);
    }
}
