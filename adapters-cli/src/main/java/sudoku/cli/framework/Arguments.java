package sudoku.cli.framework;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A parsed command line.
 *
 * @param syntax that of the command, or of its chosen subcommand
 * @param values what was typed for each option that is present
 */
record Arguments(Syntax syntax, Map<Option, List<String>> values, List<String> operands) {
    /** Loading picocli takes longer than all the rest of a short run, so a line in the plainest form skips it. */
    static Arguments parse(Syntax command, List<String> words) {
        for (Syntax subcommand : command.subcommands) {
            if (!words.isEmpty() && subcommand.name.equals(words.get(0))) {
                return parse(subcommand, words.subList(1, words.size()));
            }
        }
        Arguments plain = plainly(command, words);
        return plain == null ? Parser.parse(command, words) : plain;
    }

    /** Reads a line of operands, {@code --flag} and {@code --option value}; null if it holds anything else. */
    static @Nullable Arguments plainly(Syntax command, List<String> words) {
        Map<Option, List<String>> typed = new HashMap<>();
        List<String> operands = new ArrayList<>();
        for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
            String word = rest.next();
            if (!isOption(word)) {
                operands.add(word);
                continue;
            }
            Option option = command.option(word);
            if (option == null || typed.containsKey(option) || (option.kind != Option.Kind.FLAG && !rest.hasNext())) {
                return null;
            }
            String value = option.kind == Option.Kind.FLAG ? "" : rest.next();
            if (isOption(value)) {
                return null;
            }
            typed.put(option, List.of(value));
        }
        return checked(command, typed, operands);
    }

    /** Checks each option's values, in the order of the syntax. */
    static Arguments checked(Syntax syntax, Map<Option, List<String>> typed, List<String> operands) {
        Map<Option, List<String>> values = new HashMap<>();
        for (Option option : syntax.allOptions()) {
            List<String> texts = typed.get(option);
            if (texts != null) {
                values.put(option, option.kind == Option.Kind.FLAG ? List.of() : option.check(texts));
            }
        }
        return new Arguments(syntax, values, operands);
    }

    /** A puzzle whose blanks are dashes is no option. */
    static boolean isOption(String word) {
        return word.length() > 1 && word.charAt(0) == '-' && (word.contains("=") || !Inputs.looksLikePuzzle(word));
    }
}
