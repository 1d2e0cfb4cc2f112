package sudoku.swing.theme;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TextsTest {
    private static final Pattern KEY_IN_CODE = Pattern.compile("(?:\\.text|Look\\.message)\\(\\s*\"([a-z.-]*[a-z])\"");
    private static final Pattern COMMAND_IN_CODE = Pattern.compile("\\.(?:item|toggle)\\(\\s*\"([a-z-]+)\"");

    private static Properties texts(String language) throws IOException {
        Properties texts = new Properties();
        try (InputStream in = Look.class.getResourceAsStream("desktop_" + language + ".properties")) {
            texts.load(new InputStreamReader(in, StandardCharsets.UTF_8));
        }
        return texts;
    }

    private static List<String> found(Pattern pattern, String text) {
        return pattern.matcher(text)
                .results()
                .map(match -> match.group(1))
                .sorted()
                .toList();
    }

    @Test
    void bothLanguagesHaveTheSameKeysAndArguments() throws IOException {
        Properties english = texts("en");
        Properties japanese = texts("ja");
        Pattern argument = Pattern.compile("\\{(\\d)}");
        assertThat(japanese.keySet()).isEqualTo(english.keySet());
        for (String key : english.stringPropertyNames()) {
            assertThat(found(argument, japanese.getProperty(key)))
                    .as(key)
                    .isEqualTo(found(argument, english.getProperty(key)));
        }
    }

    @Test
    void everyKeyThatTheCodeSpellsOutExists() throws IOException {
        List<String> keys = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                keys.addAll(found(KEY_IN_CODE, Files.readString(file)));
                found(COMMAND_IN_CODE, Files.readString(file)).forEach(id -> keys.add("command." + id));
            }
        }
        assertThat(keys).isNotEmpty().isSubsetOf(texts("en").stringPropertyNames());
    }
}
