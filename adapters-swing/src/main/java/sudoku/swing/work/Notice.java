package sudoku.swing.work;

import java.util.Optional;
import sudoku.application.text.Message;

/**
 * Something that the player is told without being stopped.
 *
 * @param kind how it looks, and how long it stays
 * @param text what happened
 * @param offer what the player can do about it
 */
public record Notice(Kind kind, Message text, Optional<Offer> offer) {
    /** Good news goes by itself; trouble stays until it is closed, and work until it ends. */
    public enum Kind {
        DONE,
        WORKING,
        TROUBLE
    }

    /** A button on a notice. */
    public record Offer(Message words, Runnable action) {}

    public static Notice done(Message text) {
        return new Notice(Kind.DONE, text, Optional.empty());
    }

    public static Notice trouble(Message text) {
        return new Notice(Kind.TROUBLE, text, Optional.empty());
    }

    public Notice offering(Message words, Runnable action) {
        return new Notice(kind, text, Optional.of(new Offer(words, action)));
    }
}
