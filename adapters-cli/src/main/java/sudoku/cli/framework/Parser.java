package sudoku.cli.framework;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;
import sudoku.application.text.Message;
import sudoku.application.text.UserException;

/** Parses options with picocli, built without reflection, and words its complaints in the user's language. */
final class Parser {
    /** Hides the dashes of a puzzle from picocli. No real argument can hold this character. */
    private static final String SHIELD = "\0";

    private Parser() {}

    static Arguments parse(Syntax syntax, List<String> words) {
        // The converters for these types are found by reflection, which takes longer than the rest together.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        CommandSpec spec = CommandSpec.create();
        for (Option option : syntax.allOptions()) {
            spec.addOption(spec(option).build());
        }
        spec.addPositional(PositionalParamSpec.builder()
                .arity("0..*")
                .type(List.class)
                .auxiliaryTypes(String.class)
                .build());
        spec.parser().expandAtFiles(false).overwrittenOptionsAllowed(true);
        String[] shielded = new String[words.size()];
        for (int i = 0; i < shielded.length; i++) {
            String word = words.get(i);
            shielded[i] = word.startsWith("-") && !Arguments.isOption(word) ? SHIELD + word : word;
        }
        try {
            return arguments(syntax, new CommandLine(spec).parseArgs(shielded));
        } catch (ParameterException e) {
            throw new UserException(complaint(syntax, e), e);
        }
    }

    static OptionSpec.Builder spec(Option option) {
        OptionSpec.Builder builder = option.shortName.isEmpty()
                ? OptionSpec.builder(option.longName())
                : OptionSpec.builder(option.shortName, option.longName());
        return option.kind == Option.Kind.FLAG
                ? builder.type(boolean.class).arity("0")
                : builder.type(String.class).arity("1").paramLabel(option.label);
    }

    private static Arguments arguments(Syntax syntax, ParseResult result) {
        Map<Option, List<String>> values = new HashMap<>();
        for (Option option : syntax.allOptions()) {
            OptionSpec matched = result.matchedOption(option.longName());
            if (matched != null) {
                values.put(option, unshielded(matched.originalStringValues()));
            }
        }
        return Arguments.checked(syntax, values, unshielded(result.matchedPositionalValue(0, List.of())));
    }

    private static List<String> unshielded(List<String> words) {
        return words.stream().map(word -> word.replace(SHIELD, "")).toList();
    }

    private static Message complaint(Syntax syntax, ParameterException e) {
        if (e instanceof UnmatchedArgumentException unmatched) {
            String word = unmatched.getUnmatched().get(0).split("=", -1)[0];
            List<String> known =
                    syntax.allOptions().stream().map(Option::longName).toList();
            return Texts.message("error.option", word, Suggestions.didYouMean(word, known));
        }
        if (e instanceof MissingParameterException missing
                && missing.getMissing().get(0) instanceof OptionSpec option) {
            return Texts.message("error.value", option.longestName(), option.paramLabel());
        }
        return Texts.message("error.usage", String.valueOf(e.getMessage()));
    }
}
