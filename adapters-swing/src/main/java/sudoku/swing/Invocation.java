package sudoku.swing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudoku.application.text.Language;
import sudoku.application.text.Message;
import sudoku.swing.theme.Look;

/**
 * The arguments after {@code desktop}. A wrong one is kept as a problem, to be told in the language that the others ask for.
 *
 * @param input a puzzle's text, a file, a name in the library, or {@code -}
 */
record Invocation(
        Optional<String> input, Optional<Language> language, boolean verbose, boolean help, List<Message> problems) {
    private static final Pattern OPTION = Pattern.compile("--?[a-zA-Z][-a-zA-Z]*(=.*)?");

    static Invocation of(String... arguments) {
        Deque<String> words = new ArrayDeque<>(List.of(arguments));
        List<String> inputs = new ArrayList<>();
        List<Message> problems = new ArrayList<>();
        Optional<Language> language = Optional.empty();
        boolean verbose = false;
        boolean help = false;
        while (!words.isEmpty()) {
            String word = words.remove();
            if (word.equals("--lang") || word.startsWith("--lang=")) {
                String code = word.equals("--lang")
                        ? Objects.requireNonNullElse(words.poll(), "")
                        : word.substring("--lang=".length());
                language = Stream.of(Language.values())
                        .filter(known -> known.code().equals(code))
                        .findFirst();
                if (language.isEmpty()) {
                    problems.add(Look.message("start.language", code));
                }
            } else if (word.equals("--verbose") || word.equals("-v")) {
                verbose = true;
            } else if (word.equals("--help") || word.equals("-h")) {
                help = true;
            } else if (word.equals("--")) {
                inputs.addAll(words);
                words.clear();
            } else if (OPTION.matcher(word).matches()) {
                problems.add(Look.message("start.option", word));
            } else {
                inputs.add(word);
            }
        }
        if (inputs.size() > 1) {
            problems.add(Look.message("start.inputs", inputs.size()));
        }
        return new Invocation(inputs.stream().findFirst(), language, verbose, help, problems);
    }
}
