package sudoku.application.print;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.application.text.Language;

/** How sheets and pictures look. Immutable; pictures ignore the paper, the number a page, levels and answers. */
public final class PrintOptions {
    /** The numbers of puzzles that a page can hold. */
    public static final List<Integer> PER_PAGE = List.of(1, 2, 4, 6);

    private final Language language;
    private Paper paper = Paper.A4;
    private int perPage = 1;
    private String title = "";
    private boolean marks;
    private boolean answers;
    private boolean levels = true;
    private @Nullable Path font;

    private PrintOptions(Language language) {
        this.language = language;
    }

    /** One puzzle to an A4 page, with its level, and no title, marks or answers. */
    public static PrintOptions in(Language language) {
        return new PrintOptions(language);
    }

    private PrintOptions copy() {
        PrintOptions copy = new PrintOptions(language);
        copy.paper = paper;
        copy.perPage = perPage;
        copy.title = title;
        copy.marks = marks;
        copy.answers = answers;
        copy.levels = levels;
        copy.font = font;
        return copy;
    }

    public PrintOptions withPaper(Paper size) {
        PrintOptions next = copy();
        next.paper = size;
        return next;
    }

    /**
     * With so many puzzles to a page.
     *
     * @throws IllegalArgumentException unless it is one of {@link #PER_PAGE}
     */
    public PrintOptions withPerPage(int puzzles) {
        if (!PER_PAGE.contains(puzzles)) {
            throw new IllegalArgumentException(puzzles + " is not one of " + PER_PAGE);
        }
        PrintOptions next = copy();
        next.perPage = puzzles;
        return next;
    }

    /** With a heading for each page or picture; empty for none. */
    public PrintOptions withTitle(String heading) {
        PrintOptions next = copy();
        next.title = heading;
        return next;
    }

    /** Whether blank cells show pencil marks: the player's notes if there are any, otherwise the candidates. */
    public PrintOptions withMarks(boolean shown) {
        PrintOptions next = copy();
        next.marks = shown;
        return next;
    }

    /** Whether pages of answers follow the puzzles. */
    public PrintOptions withAnswers(boolean added) {
        PrintOptions next = copy();
        next.answers = added;
        return next;
    }

    /** Whether each puzzle is rated and shows its level. */
    public PrintOptions withLevels(boolean shown) {
        PrintOptions next = copy();
        next.levels = shown;
        return next;
    }

    /** With a TrueType or OpenType font file for the text, rather than one found on the system. */
    public PrintOptions withFont(Path file) {
        PrintOptions next = copy();
        next.font = file;
        return next;
    }

    public Language language() {
        return language;
    }

    public Paper paper() {
        return paper;
    }

    public int perPage() {
        return perPage;
    }

    /** Empty where there is none. */
    public String title() {
        return title;
    }

    public boolean marks() {
        return marks;
    }

    public boolean answers() {
        return answers;
    }

    public boolean levels() {
        return levels;
    }

    /** Empty where fonts are to be found on the system. */
    public Optional<Path> font() {
        return Optional.ofNullable(font);
    }
}
