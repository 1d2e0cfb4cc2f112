package sudoku.puzzles.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudoku.application.port.out.OwnPuzzle;
import sudoku.application.port.out.SavedGame;
import sudoku.application.port.out.Storage;
import sudoku.application.text.Language;
import sudoku.application.text.Message;

/** Storage in a folder of text files, which is made at the first write. */
public final class FileStorage implements Storage {
    private static final Pattern ID = Pattern.compile("[a-z0-9-]{1,64}");
    private static final String SUFFIX = ".txt";
    private static final String SETTINGS = "sudoku-settings";
    private static final String CURRENT = "sudoku-current";
    private static final int PATIENCE_MILLIS = 3000;

    private final Folder folder;
    private final Reader reader;
    private final Map<Path, Cached<SavedGame>> summaries = new ConcurrentHashMap<>();
    private final Map<Path, Cached<List<OwnPuzzle>>> library = new ConcurrentHashMap<>();
    private final List<Message> notices = new ArrayList<>();
    private final Set<String> reported = new HashSet<>();

    private record Cached<T>(String stamp, T value) {}

    FileStorage(Path root, int patienceMillis) {
        this.folder = new Folder(root.toAbsolutePath(), patienceMillis);
        this.reader = new Reader(folder, this::report);
    }

    public static FileStorage in(Path folder) {
        return new FileStorage(folder, PATIENCE_MILLIS);
    }

    /** In {@code SUDOKU_HOME}, or else in the platform's folder for a program's data. */
    public static FileStorage inDataFolder() {
        return inDataFolder(System.getenv());
    }

    /** The same, by these environment variables. */
    public static FileStorage inDataFolder(Map<String, String> environment) {
        return in(DataFolder.of(
                environment, System.getProperty("os.name", ""), Path.of(System.getProperty("user.home", ""))));
    }

    @Override
    public Optional<SavedGame> game(String id) {
        return ID.matcher(id).matches() ? reader.read(gameFile(id), text -> GameText.read(id, text)) : Optional.empty();
    }

    @Override
    public OptionalLong revision(String id) {
        return summary(id).stream().mapToLong(SavedGame::revision).findFirst();
    }

    private Optional<SavedGame> summary(String id) {
        return cached(summaries, gameFile(id), text -> GameText.readSummary(id, text));
    }

    @Override
    public List<SavedGame> summaries() {
        Path games = file("games");
        if (!Files.isDirectory(games)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(games)) {
            return files.map(file -> String.valueOf(file.getFileName()))
                    .filter(name -> name.endsWith(SUFFIX))
                    .map(name -> name.substring(0, name.length() - SUFFIX.length()))
                    .filter(ID.asMatchPredicate())
                    .flatMap(id -> summary(id).stream())
                    .sorted(Comparator.comparing(SavedGame::played)
                            .thenComparing(SavedGame::id)
                            .reversed())
                    .toList();
        } catch (IOException e) {
            report(Trouble.unreadable(games, e));
            return List.of();
        }
    }

    @Override
    public boolean save(SavedGame game, long expectedRevision) {
        Path file = gameFile(game.id());
        String text = GameText.write(game);
        return writing(() -> {
            Optional<SavedGame> stored = reader.readToReplace(file, old -> GameText.read(game.id(), old));
            if (stored.isPresent() && stored.get().revision() != expectedRevision) {
                return false;
            }
            folder.replace(file, text);
            summaries.remove(file);
            return true;
        });
    }

    @Override
    public Optional<String> currentId() {
        return pairs("current.txt", CURRENT).map(pairs -> pairs.get("game"));
    }

    @Override
    public void makeCurrent(String id) {
        putPair("current.txt", CURRENT, "game", id);
    }

    @Override
    public List<OwnPuzzle> puzzles() {
        return cached(library, file("library.txt"), LibraryText::read).orElse(List.of());
    }

    @Override
    public void updatePuzzles(UnaryOperator<List<OwnPuzzle>> change) {
        Path file = file("library.txt");
        writing(() -> {
            List<OwnPuzzle> old = reader.readToReplace(file, LibraryText::read).orElse(List.of());
            List<OwnPuzzle> changed = change.apply(old);
            if (!changed.equals(old)) {
                folder.replace(file, LibraryText.write(changed));
                library.clear();
            }
            return true;
        });
    }

    @Override
    public Map<String, String> settings() {
        return pairs("settings.txt", SETTINGS).orElse(Map.of());
    }

    @Override
    public void putSetting(String key, String value) {
        putPair("settings.txt", SETTINGS, key, value);
    }

    @Override
    public synchronized void report(Message notice) {
        if (reported.add(notice.in(Language.EN))) {
            notices.add(notice);
        }
    }

    @Override
    public synchronized List<Message> takeNotices() {
        List<Message> taken = List.copyOf(notices);
        notices.clear();
        return taken;
    }

    private Optional<Map<String, String>> pairs(String name, String kind) {
        return reader.read(file(name), text -> PairsText.read(kind, text));
    }

    private void putPair(String name, String kind, String key, String value) {
        writing(() -> {
            Map<String, String> pairs =
                    new HashMap<>(reader.readToReplace(file(name), text -> PairsText.read(kind, text))
                            .orElse(Map.of()));
            if (!value.equals(pairs.put(key, value))) {
                folder.replace(file(name), PairsText.write(kind, pairs));
            }
            return true;
        });
    }

    private boolean writing(Folder.Work<Boolean> work) {
        try {
            return folder.locked(work);
        } catch (IOException e) {
            throw Trouble.unsaved(folder.root(), e);
        }
    }

    /** Reads a file again only if it has changed. Nothing that writes relies on this. */
    private <T> Optional<T> cached(Map<Path, Cached<T>> cache, Path file, Function<String, T> parser) {
        String stamp;
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            stamp = attributes.lastModifiedTime() + " " + attributes.size() + " " + attributes.fileKey();
        } catch (IOException e) {
            return reader.read(file, parser);
        }
        Cached<T> known = cache.get(file);
        if (known != null && known.stamp().equals(stamp)) {
            return Optional.of(known.value());
        }
        Optional<T> value = reader.read(file, parser);
        value.ifPresent(read -> cache.put(file, new Cached<>(stamp, read)));
        return value;
    }

    private Path gameFile(String id) {
        if (!ID.matcher(id).matches()) {
            throw new IllegalArgumentException("Not a game's id: " + id);
        }
        return file("games").resolve(id + SUFFIX);
    }

    private Path file(String name) {
        return folder.root().resolve(name);
    }
}
