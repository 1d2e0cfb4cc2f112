package sudoku.puzzles.store;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import sudoku.application.text.Message;

/** Reads stored files, and moves any that it does not understand out of harm's way. */
final class Reader {
    private final Folder folder;
    private final Consumer<Message> notices;

    Reader(Folder folder, Consumer<Message> notices) {
        this.folder = folder;
        this.notices = notices;
    }

    /** For showing: any failure is reported, and the file counts as absent. */
    <T> Optional<T> read(Path file, Function<String, T> parser) {
        try {
            try {
                return parse(file, parser);
            } catch (IllegalArgumentException | DateTimeException | CharacterCodingException e) {
                return folder.locked(() -> readToReplace(file, parser));
            }
        } catch (IOException e) {
            if (!Thread.currentThread().isInterrupted()) {
                notices.accept(Trouble.unreadable(file, e));
            }
            return Optional.empty();
        }
    }

    /** Under the lock: when this returns, nothing at that path is lost by writing over it. */
    <T> Optional<T> readToReplace(Path file, Function<String, T> parser) throws IOException {
        try {
            return parse(file, parser);
        } catch (IllegalArgumentException | DateTimeException | CharacterCodingException e) {
            notices.accept(Trouble.keptAside(file, folder.keepAside(file), e instanceof Document.NewerException));
            return Optional.empty();
        }
    }

    private static <T> Optional<T> parse(Path file, Function<String, T> parser) throws IOException {
        try {
            ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file));
            return Optional.of(parser.apply(
                    StandardCharsets.UTF_8.newDecoder().decode(bytes).toString()));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        }
    }
}
