package sudoku.application.text;

/** Something to tell the user, in any language. */
@FunctionalInterface
public interface Message {
    /** The message as plain text, which may quote the user's own input. */
    String in(Language language);
}
