package sudoku.cli.wiring;

import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/** Runs a program that ships on the same class path, by name, so that neither is compiled against the other. */
final class OtherProgram implements Consumer<List<String>> {
    private final String mainClass;

    OtherProgram(String mainClass) {
        this.mainClass = mainClass;
    }

    /** Returns when the JVM would have ended: once no other thread but daemons is left. */
    @Override
    public void accept(List<String> words) {
        try {
            Class.forName(mainClass).getMethod("main", String[].class).invoke(null, (Object)
                    words.toArray(new String[0]));
            for (Optional<Thread> busy = otherThread(); busy.isPresent(); busy = otherThread()) {
                busy.get().join();
            }
        } catch (InvocationTargetException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(mainClass + " is not installed", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private static Optional<Thread> otherThread() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> !thread.isDaemon() && !thread.equals(Thread.currentThread()))
                .findAny();
    }
}
