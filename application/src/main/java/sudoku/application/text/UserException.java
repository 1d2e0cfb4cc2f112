package sudoku.application.text;

import org.jspecify.annotations.Nullable;

/** A failure that the user can understand and mend. An interface shows its reason, never a stack trace. */
public final class UserException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Message reason;

    public UserException(Message reason) {
        this(reason, null);
    }

    public UserException(Message reason, @Nullable Throwable cause) {
        super(reason.in(Language.EN), cause);
        this.reason = reason;
    }

    /** What to show; {@link #getMessage()} is the same in English. */
    public Message reason() {
        return reason;
    }
}
