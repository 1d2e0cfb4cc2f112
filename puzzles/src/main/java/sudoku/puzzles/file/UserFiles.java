package sudoku.puzzles.file;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;
import sudoku.application.text.Bundle;
import sudoku.application.text.Message;
import sudoku.application.text.UserException;

/** Writes the files that a user names, and words what goes wrong with them. */
public final class UserFiles {
    private static final Bundle TEXTS = Bundle.of(UserFiles.class, "file");

    /** What goes into a file. */
    public interface Content {
        /** Writes everything, and leaves the stream open. */
        void writeTo(OutputStream out) throws IOException;
    }

    private UserFiles() {}

    /** Writes beside the file and then renames, so that any failure leaves what was there before. */
    public static void write(Path file, Content content) {
        if (Files.isDirectory(file)) {
            throw new UserException(TEXTS.message("write", file, TEXTS.message("folder")));
        }
        try {
            if (!Files.exists(file)) {
                replace(file.toAbsolutePath(), content);
            } else if (!Files.isWritable(file)) {
                throw new AccessDeniedException(file.toString());
            } else if (Files.isRegularFile(file)) {
                replace(file.toRealPath(), content);
            } else {
                // A device or a pipe must not be renamed over.
                try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
                    content.writeTo(out);
                }
            }
        } catch (IOException e) {
            throw cannotWrite(file, e);
        } catch (UncheckedIOException e) {
            throw cannotWrite(file, e.getCause() == null ? e : e.getCause());
        }
    }

    private static void replace(Path file, Content content) throws IOException {
        Path scratch = file.resolveSibling(
                ".sudoku-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        // Ctrl-C ends the program without running the finally block.
        scratch.toFile().deleteOnExit();
        try {
            try (FileChannel channel =
                    FileChannel.open(scratch, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                keepPermissions(file, scratch);
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
                content.writeTo(out);
                out.flush();
                channel.force(true);
            }
            Files.move(scratch, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(scratch);
        }
    }

    private static void keepPermissions(Path old, Path scratch) throws IOException {
        if (Files.exists(old) && Files.getFileAttributeView(old, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(scratch, Files.getPosixFilePermissions(old));
        }
    }

    private static UserException cannotWrite(Path file, Exception failure) {
        Object reason = failure instanceof NoSuchFileException ? TEXTS.message("no-folder") : reason(failure);
        return new UserException(TEXTS.message("write", file, reason), failure);
    }

    public static Message cannotRead(Path file, IOException failure) {
        return TEXTS.message("read", file, Files.isDirectory(file) ? TEXTS.message("folder") : reason(failure));
    }

    private static Object reason(Exception failure) {
        if (failure instanceof NoSuchFileException) {
            return TEXTS.message("no-file");
        }
        if (failure instanceof AccessDeniedException) {
            return TEXTS.message("denied");
        }
        String reason = failure instanceof FileSystemException known ? known.getReason() : failure.getMessage();
        return reason != null ? reason : failure.getClass().getSimpleName();
    }
}
