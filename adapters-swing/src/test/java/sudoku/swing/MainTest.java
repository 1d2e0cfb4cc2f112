package sudoku.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({
        "--lang=en,2,no display",
        "--lang=ja,2,ディスプレイ",
        "--lang=en nowhere.txt,2,nowhere.txt",
        "--lang=en --help,0,Usage"
    })
    void endsWithAMessageWhereNoWindowCanOpen(String arguments, int status, String said) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djava.awt.headless=true",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(arguments.split(" ")));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("SUDOKU_HOME", home.toString());
        Process process = builder.start();

        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains(said)
                .doesNotContain("Exception");
        assertThat(process.waitFor()).isEqualTo(status);
    }
}
