package sudoku.cli.framework;

import java.io.File;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The completion script for bash and zsh, which picocli writes from the commands' syntax. */
final class Completion {
    private Completion() {}

    static String script(Help help) {
        CommandSpec root = CommandSpec.create().name("sudoku");
        for (String option : List.of("--help", "--version", "--completion", "--man-page")) {
            root.addOption(OptionSpec.builder(option).build());
        }
        for (String name : help.names()) {
            root.addSubcommand(name, spec(help.syntax(name)));
        }
        return AutoComplete.bash("sudoku", new CommandLine(root));
    }

    private static CommandSpec spec(Syntax syntax) {
        CommandSpec spec = CommandSpec.create();
        for (Option option : syntax.allOptions()) {
            OptionSpec.Builder builder = Parser.spec(option);
            if (option.label.startsWith("FILE")) {
                builder.type(File.class);
            }
            spec.addOption((option.choices.isEmpty() ? builder : builder.completionCandidates(option.choices)).build());
        }
        if (syntax.operands.contains("INPUT")) {
            spec.addPositional(PositionalParamSpec.builder()
                    .index("0..*")
                    .paramLabel("INPUT")
                    .type(File[].class)
                    .build());
        } else if (!syntax.operandChoices.isEmpty()) {
            spec.addPositional(PositionalParamSpec.builder()
                    .index("0")
                    .paramLabel("WORD")
                    .completionCandidates(syntax.operandChoices)
                    .build());
        }
        for (Syntax subcommand : syntax.subcommands) {
            spec.addSubcommand(subcommand.name, spec(subcommand));
        }
        return spec;
    }
}
