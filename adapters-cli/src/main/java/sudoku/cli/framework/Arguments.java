package sudoku.cli.framework;

import java.util.List;
import java.util.Map;

/**
 * A parsed command line.
 *
 * @param syntax that of the command, or of its chosen subcommand
 * @param values what was typed for each option that is present
 */
record Arguments(Syntax syntax, Map<Option, List<String>> values, List<String> operands) {
    /** Loading the parser takes longer than solving a puzzle, so a line without options skips it. */
    static Arguments parse(Syntax command, List<String> words) {
        for (Syntax subcommand : command.subcommands) {
            if (!words.isEmpty() && subcommand.name.equals(words.get(0))) {
                return parse(subcommand, words.subList(1, words.size()));
            }
        }
        for (String word : words) {
            if (isOption(word)) {
                return Parser.parse(command, words);
            }
        }
        return new Arguments(command, Map.of(), words);
    }

    /** A puzzle whose blanks are dashes is no option. */
    static boolean isOption(String word) {
        return word.length() > 1 && word.charAt(0) == '-' && (word.contains("=") || !Inputs.looksLikePuzzle(word));
    }
}
