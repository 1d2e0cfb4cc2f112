package sudoku.puzzles.store;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import sudoku.application.text.Bundle;
import sudoku.application.text.Message;
import sudoku.application.text.UserException;

/** What the user is told when a file misbehaves. */
final class Trouble {
    private static final Bundle TEXTS = Bundle.of(Trouble.class, "store");

    private Trouble() {}

    static Message keptAside(Path file, Path kept, boolean newer) {
        return TEXTS.message(newer ? "newer" : "damaged", String.valueOf(file.getFileName()), kept);
    }

    static Message unreadable(Path file, IOException cause) {
        return TEXTS.message("unreadable", file, reason(cause));
    }

    static UserException unsaved(Path folder, IOException cause) {
        return new UserException(TEXTS.message("unsaved", folder, reason(cause)), cause);
    }

    private static Message reason(IOException cause) {
        if (cause instanceof Folder.BusyException) {
            return TEXTS.message("reason.busy");
        }
        String said = String.valueOf(
                cause instanceof FileSystemException system && system.getReason() != null
                        ? system.getReason()
                        : cause.getMessage());
        if (cause instanceof AccessDeniedException || said.contains("Read-only")) {
            return TEXTS.message("reason.denied");
        }
        if (cause instanceof FileAlreadyExistsException || said.contains("Not a directory")) {
            return TEXTS.message("reason.not-a-folder");
        }
        return said.contains("No space") || said.contains("not enough space") || said.contains("quota")
                ? TEXTS.message("reason.full")
                : language -> said;
    }
}
