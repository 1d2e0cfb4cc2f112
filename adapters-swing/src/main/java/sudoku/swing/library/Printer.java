package sudoku.swing.library;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTextField;
import sudoku.application.port.in.Printing;
import sudoku.application.print.Paper;
import sudoku.application.print.PictureFormat;
import sudoku.application.print.PrintOptions;
import sudoku.application.puzzle.Puzzle;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.Position;
import sudoku.domain.logic.Hint;
import sudoku.swing.theme.Choice;
import sudoku.swing.theme.Column;
import sudoku.swing.theme.Look;
import sudoku.swing.theme.Prose;
import sudoku.swing.theme.Widgets;

/** Sheets and pictures, written to files that the player chooses. */
public final class Printer {
    private static final Set<String> LETTER_COUNTRIES = Set.of("US", "CA", "MX");

    private final Look look;
    private final Printing printing;
    private final Transfers transfers;

    public Printer(Look look, Printing printing, Transfers transfers) {
        this.look = look;
        this.printing = printing;
        this.transfers = transfers;
    }

    /** The choices for a sheet of these puzzles, and the button that writes it. */
    public Column page(String name, List<Puzzle> puzzles) {
        JTextField title = Widgets.field(look.text("print.heading"));
        title.setText(puzzles.size() > 1 ? name : "");
        Choice<Paper> paper = new Choice<>(
                look.text("print.paper"),
                List.of(Paper.values()),
                size -> look.text("print.paper." + size.name().toLowerCase(Locale.ROOT)));
        paper.choose(LETTER_COUNTRIES.contains(Locale.getDefault().getCountry()) ? Paper.LETTER : Paper.A4);
        Choice<Integer> perPage = new Choice<>(look.text("print.per-page"), PrintOptions.PER_PAGE, String::valueOf);
        perPage.choose(puzzles.size() > 2 ? 4 : puzzles.size());
        JCheckBox entries = option("print.entries", false);
        entries.setVisible(puzzles.stream().anyMatch(puzzle -> !puzzle.equals(bare(puzzle))));
        JCheckBox marks = option("print.marks", false);
        JCheckBox levels = option("print.levels", true);
        JCheckBox answers = option("print.answers", false);
        JButton save = Widgets.primary(look.text("print.save"), () -> {
            PrintOptions options = PrintOptions.in(look.language())
                    .withTitle(title.getText())
                    .withPaper(paper.value())
                    .withPerPage(perPage.value())
                    .withMarks(marks.isSelected())
                    .withLevels(levels.isSelected())
                    .withAnswers(answers.isSelected());
            List<Puzzle> chosen = entries.isSelected()
                    ? puzzles
                    : puzzles.stream().map(Printer::bare).toList();
            transfers.write(name, List.of(kind("pdf")), target -> printing.sheets(chosen, options, target.file()));
        });
        save.setName("save-pdf");
        return Column.of(
                10,
                save,
                Prose.of(look, look.text("print.text", puzzles.size())).quiet(),
                labelled(title),
                labelled(paper),
                labelled(perPage),
                Column.of(4, entries, marks, levels, answers));
    }

    /** Writes the hint with its reason if there is one, or else the board. */
    public void picture(Puzzle position, Optional<Hint> hint) {
        boolean noted = IntStream.range(0, Cells.COUNT).anyMatch(cell -> position.notes(cell) != 0);
        PrintOptions options = PrintOptions.in(look.language()).withMarks(noted);
        transfers.write(position.name(), List.of(kind("png"), kind("svg")), target -> {
            PictureFormat format = PictureFormat.valueOf(target.kind().words());
            hint.ifPresentOrElse(
                    shown -> printing.picture(shown, format, options, target.file()),
                    () -> printing.picture(position, format, options, target.file()));
            return List.of();
        });
    }

    /** Without entries and notes. Candidates that are part of the puzzle itself stay removed. */
    private static Puzzle bare(Puzzle puzzle) {
        Position position = puzzle.position();
        return Puzzle.of(position.filled().equals(position.givens()) ? position : position.puzzle())
                .named(puzzle.name());
    }

    private static FileDialogs.Kind kind(String extension) {
        return new FileDialogs.Kind(extension, extension.toUpperCase(Locale.ROOT), extension);
    }

    private JCheckBox option(String key, boolean on) {
        return Widgets.check(look.text(key), on, chosen -> {});
    }

    private static JComponent labelled(JComponent control) {
        JLabel label = Widgets.label(control.getAccessibleContext().getAccessibleName());
        label.setLabelFor(control);
        return Column.of(3, label, control);
    }
}
