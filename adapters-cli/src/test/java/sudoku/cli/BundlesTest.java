package sudoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every text of every module is in both languages. */
class BundlesTest {
    /** Matches {@code {0}}, but not {@code {0|is|are}}, which only chooses an English word. */
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\d}");

    static Set<String> bundles() throws IOException {
        Set<String> bundles = new TreeSet<>();
        for (String module : List.of("application", "puzzles", "adapters-cli", "adapters-swing")) {
            try (Stream<Path> files = Files.walk(Path.of("..", module, "src"))) {
                files.map(Path::toString)
                        .filter(name -> name.matches(".*_(en|ja)\\.properties"))
                        .forEach(name -> bundles.add(name.substring(0, name.lastIndexOf('_'))));
            }
        }
        return bundles;
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void bothLanguagesHaveTheSameKeysAndPlaceholders(String bundle) throws IOException {
        assertThat(placeholders(bundle + "_ja.properties"))
                .as(bundle)
                .containsExactlyInAnyOrderEntriesOf(placeholders(bundle + "_en.properties"));
    }

    private static Map<String, Set<String>> placeholders(String file) throws IOException {
        Map<String, Set<String>> found = new TreeMap<>();
        List<Object> repeated = new ArrayList<>();
        Properties texts = new Properties() {
            @Override
            public synchronized Object put(Object key, Object value) {
                if (containsKey(key)) {
                    repeated.add(key);
                }
                return super.put(key, value);
            }
        };
        try (Reader reader = Files.newBufferedReader(Path.of(file))) {
            texts.load(reader);
        }
        assertThat(repeated).as("keys repeated in %s", file).isEmpty();
        for (String key : texts.stringPropertyNames()) {
            Set<String> slots = new TreeSet<>();
            PLACEHOLDER.matcher(texts.getProperty(key)).results().forEach(slot -> slots.add(slot.group()));
            found.put(key, slots);
        }
        return found;
    }
}
