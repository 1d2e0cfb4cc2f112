package sudoku.puzzles.store;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.locks.ReentrantLock;

/** The data folder's two guarantees: one writer at a time, and a file that is whole at every instant. */
final class Folder {
    // A file lock belongs to the whole process, and closing any channel on its file drops it; so threads queue here.
    private static final ReentrantLock THREADS = new ReentrantLock(true);
    private static final int POLL_MILLIS = 2;

    private final Path root;
    private final int patienceMillis;
    private boolean held;

    /** Work that needs the lock. */
    interface Work<T> {
        T run() throws IOException;
    }

    /** Another program has held the lock for too long, as a suspended one may. */
    static final class BusyException extends IOException {
        private static final long serialVersionUID = 1;
    }

    Folder(Path root, int patienceMillis) {
        this.root = root;
        this.patienceMillis = patienceMillis;
    }

    Path root() {
        return root;
    }

    /** Runs the work while no other thread or program writes. The system frees the lock of a killed process. */
    <T> T locked(Work<T> work) throws IOException {
        THREADS.lock();
        try {
            if (held) {
                return work.run();
            }
            create(root);
            try (FileChannel channel =
                    FileChannel.open(root.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                acquire(channel);
                held = true;
                return work.run();
            } finally {
                held = false;
            }
        } finally {
            THREADS.unlock();
        }
    }

    private void acquire(FileChannel channel) throws IOException {
        FileLock lock = channel.tryLock();
        for (int waited = 0; lock == null; waited += POLL_MILLIS) {
            if (waited >= patienceMillis) {
                throw new BusyException();
            }
            try {
                Thread.sleep(POLL_MILLIS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException();
            }
            lock = channel.tryLock();
        }
    }

    /** Under the lock, replaces a file. One scratch name serves all, so killed programs leave no litter. */
    void replace(Path file, String text) throws IOException {
        Path parent = file.resolveSibling("");
        create(parent);
        Path scratch = parent.resolve("writing.tmp");
        try {
            try (FileChannel channel = FileChannel.open(
                    scratch,
                    StandardOpenOption.CREATE,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.TRUNCATE_EXISTING)) {
                ByteBuffer bytes = StandardCharsets.UTF_8.encode(text);
                while (bytes.hasRemaining()) {
                    channel.write(bytes);
                }
                channel.force(true);
            }
            Files.move(scratch, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(scratch);
        }
        syncNames(parent);
    }

    /** Makes a rename survive a power cut; false where folders cannot be opened, as on Windows. */
    private static boolean syncNames(Path folder) {
        try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
            channel.force(true);
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    /** Under the lock, moves a file into {@code kept}, to a name that is not taken. */
    Path keepAside(Path file) throws IOException {
        Path kept = root.resolve("kept");
        create(kept);
        int number = 1;
        while (Files.exists(kept.resolve(number + "-" + file.getFileName()))) {
            number++;
        }
        return Files.move(file, kept.resolve(number + "-" + file.getFileName()));
    }

    private static void create(Path folder) throws IOException {
        // Java 17's createDirectories refuses a link to a folder.
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
    }
}
