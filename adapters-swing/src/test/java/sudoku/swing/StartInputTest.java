package sudoku.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.application.puzzle.Puzzle;
import sudoku.application.text.Language;
import sudoku.swing.library.Reading;
import sudoku.swing.wiring.DesktopComponent;

class StartInputTest {
    private static final String LINE = Puzzles.MINIMAL.line();

    @TempDir
    Path home;

    private Reading read(String input) {
        InputStream piped = new ByteArrayInputStream(LINE.getBytes(StandardCharsets.UTF_8));
        return StartInput.read(input, piped, DesktopComponent.in(home).ports());
    }

    @Test
    void readsTextAFileStandardInputAndAName() throws IOException {
        Path file = Files.writeString(home.resolve("puzzle.txt"), LINE);
        DesktopComponent.in(home)
                .ports()
                .library()
                .add(List.of(Puzzle.of(Puzzles.MINIMAL).named("Sunday")));
        for (String input : List.of(LINE, file.toString(), "-", "Sunday", "mine/1", "mine")) {
            assertThat(read(input).puzzles())
                    .as(input)
                    .extracting(Puzzle::position)
                    .containsExactly(Puzzles.MINIMAL);
        }
    }

    @Test
    void saysWhatIsWrongWithTheInputAsItWasMeant() {
        assertThat(read("missing.sdk").problems().get(0).in(Language.EN)).contains("missing.sdk", "not a file");
        assertThat(read(LINE.substring(1)).problems().get(0).in(Language.EN))
                .isEqualTo(Reading.ofText(DesktopComponent.in(home).ports().exchange(), LINE.substring(1))
                        .problems()
                        .get(0)
                        .in(Language.EN));
    }
}
