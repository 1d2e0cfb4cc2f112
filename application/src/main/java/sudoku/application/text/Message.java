package sudoku.application.text;

/** Something to tell the user, in any language. */
@FunctionalInterface
public interface Message {
    String in(Language language);
}
