package sudoku.application.service;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import sudoku.application.game.Result;
import sudoku.application.port.in.Exchange;
import sudoku.application.port.in.Library;
import sudoku.application.port.in.Ratings;
import sudoku.application.port.out.BundledPuzzles;
import sudoku.application.port.out.OwnPuzzle;
import sudoku.application.port.out.Storage;
import sudoku.application.puzzle.Puzzle;
import sudoku.application.puzzle.PuzzleCollection;
import sudoku.application.puzzle.PuzzleSink;
import sudoku.application.text.Bundle;
import sudoku.application.text.Message;
import sudoku.application.text.UserException;
import sudoku.domain.grid.Position;
import sudoku.domain.rating.Level;

/** The puzzle list. It keeps nothing itself, so it always shows what other programs have done. */
public final class LibraryService implements Library {
    private static final Bundle TEXTS = Bundle.of(LibraryService.class, "library");
    private static final int BEST_TIMES = 10;
    private static final Duration RATING_BATCH = Duration.ofSeconds(5);

    private final Storage storage;
    private final BundledPuzzles bundled;
    private final Exchange exchange;
    private final Ratings ratings;
    private final Clock clock;

    public LibraryService(Storage storage, BundledPuzzles bundled, Exchange exchange, Ratings ratings, Clock clock) {
        this.storage = storage;
        this.bundled = bundled;
        this.exchange = exchange;
        this.ratings = ratings;
        this.clock = clock;
    }

    @Override
    public List<Shelf> shelves() {
        return Stream.concat(
                        Stream.of(OWN, GAMES).map(id -> new Shelf(id, TEXTS.message("shelf." + id))),
                        bundled.collections().stream().map(each -> new Shelf(each.id(), each.title())))
                .toList();
    }

    @Override
    public List<Entry> entries(String shelf) {
        if (shelf.equals(OWN)) {
            return lines(listed(storage.puzzles()).toList());
        }
        Listing listing = new Listing(storage.summaries());
        if (shelf.equals(GAMES)) {
            return listing.games(storage.puzzles(), clock);
        }
        PuzzleCollection collection =
                collection(shelf).orElseThrow(() -> new UserException(TEXTS.message("no-shelf", shelf)));
        return collection.puzzles().stream()
                .map(puzzle -> listing.bundled(collection, puzzle))
                .toList();
    }

    private Optional<PuzzleCollection> collection(String id) {
        return bundled.collections().stream()
                .filter(each -> each.id().equals(id))
                .findFirst();
    }

    @Override
    public Optional<Entry> find(String idOrName) {
        String shelf = idOrName.substring(0, Math.max(0, idOrName.indexOf('/')));
        boolean known = shelf.equals(OWN)
                || shelf.equals(GAMES)
                || (!shelf.isEmpty() && collection(shelf).isPresent());
        return (known ? entries(shelf) : List.<Entry>of())
                .stream()
                        .filter(entry -> entry.id().equals(idOrName))
                        .findFirst()
                        .or(() -> listed(storage.puzzles())
                                .filter(own -> own.puzzle().name().equals(idOrName))
                                .findFirst()
                                .map(own -> lines(List.of(own)).get(0)));
    }

    @Override
    public List<Puzzle> puzzles(String word) {
        if (word.equals(OWN) || word.equals(GAMES)) {
            return entries(word).stream().map(Entry::puzzle).toList();
        }
        List<Puzzle> found = collection(word.split("/", -1)[0]).stream()
                .flatMap(each -> each.puzzles().stream()
                        .filter(puzzle ->
                                each.id().equals(word) || puzzle.name().equals(word)))
                .toList();
        return found.isEmpty() ? find(word).map(Entry::puzzle).stream().toList() : found;
    }

    @Override
    public List<Entry> add(List<Puzzle> puzzles) {
        String date = Listing.dateName(clock.instant(), clock);
        List<OwnPuzzle> added = new ArrayList<>();
        storage.updatePuzzles(old -> {
            Names names = new Names(old);
            int number = old.stream().mapToInt(OwnPuzzle::number).max().orElse(0);
            for (Puzzle puzzle : puzzles) {
                String name = names.claim(puzzle.name().isBlank() ? date : puzzle.name());
                added.add(new OwnPuzzle(++number, puzzle.named(name), "", 0));
            }
            return Stream.concat(old.stream(), added.stream()).toList();
        });
        return lines(added);
    }

    @Override
    public Imported importFile(Path file) {
        List<Puzzle> puzzles = new ArrayList<>();
        List<Message> problems = new ArrayList<>();
        exchange.read(file, new PuzzleSink() {
            @Override
            public void puzzle(Puzzle puzzle) {
                puzzles.add(puzzle);
            }

            @Override
            public void invalid(String excerpt, Message problem) {
                problems.add(problem);
            }

            @Override
            public void warning(Message warning) {
                problems.add(warning);
            }
        });
        return new Imported(puzzles.isEmpty() ? List.of() : add(puzzles), List.copyOf(problems));
    }

    @Override
    public Entry rename(Entry entry, String name) {
        if (name.isBlank()) {
            throw new UserException(TEXTS.message("blank-name"));
        }
        List<OwnPuzzle> renamed = new ArrayList<>();
        storage.updatePuzzles(old -> {
            OwnPuzzle own = own(old, List.of(entry)).get(0);
            if (listed(old)
                    .anyMatch(other -> other.number() != own.number()
                            && other.puzzle().name().equals(name))) {
                throw new UserException(TEXTS.message("name-taken", name));
            }
            renamed.add(new OwnPuzzle(own.number(), own.puzzle().named(name), own.level(), 0));
            return replacing(old, renamed);
        });
        return lines(renamed).get(0);
    }

    @Override
    public void remove(List<Entry> entries) {
        storage.updatePuzzles(old -> {
            int removal = lastRemoval(old) + 1;
            return replacing(
                    old,
                    own(old, entries).stream()
                            .map(own -> new OwnPuzzle(own.number(), own.puzzle(), own.level(), removal))
                            .toList());
        });
    }

    @Override
    public List<Entry> undoRemove() {
        List<OwnPuzzle> restored = new ArrayList<>();
        storage.updatePuzzles(old -> {
            int removal = lastRemoval(old);
            Names names = new Names(old);
            for (OwnPuzzle own : old) {
                if (removal > 0 && own.removal() == removal) {
                    Puzzle puzzle = own.puzzle().named(names.claim(own.puzzle().name()));
                    restored.add(new OwnPuzzle(own.number(), puzzle, own.level(), 0));
                }
            }
            return replacing(old, restored);
        });
        return lines(restored);
    }

    @Override
    public void export(List<Entry> entries, String form, Path file) {
        exchange.export(entries.stream().map(Entry::puzzle).toList(), form, file);
    }

    @Override
    public boolean rateNew() {
        List<OwnPuzzle> unrated =
                listed(storage.puzzles()).filter(own -> own.level().isEmpty()).toList();
        Map<Position, String> levels = new HashMap<>();
        Instant saved = clock.instant();
        for (OwnPuzzle own : unrated) {
            levels.computeIfAbsent(own.puzzle().position(), position -> levelId(ratings, position));
            if (clock.instant().isAfter(saved.plus(RATING_BATCH))) {
                saveLevels(levels);
                saved = clock.instant();
            }
        }
        if (!unrated.isEmpty()) {
            saveLevels(levels);
        }
        return !unrated.isEmpty();
    }

    /** A game in progress has the level of its givens, unless only its candidates make it a puzzle. */
    static String levelId(Ratings ratings, Position position) {
        boolean fromGivens = !position.filled().equals(position.givens());
        return (fromGivens ? ratings.level(position.puzzle()) : Optional.<Level>empty())
                .or(() -> ratings.level(position))
                .map(Level::id)
                .orElse(Detail.NO_LEVEL);
    }

    private void saveLevels(Map<Position, String> levels) {
        storage.updatePuzzles(old -> old.stream()
                .map(own -> new OwnPuzzle(
                        own.number(),
                        own.puzzle(),
                        levels.getOrDefault(own.puzzle().position(), own.level()),
                        own.removal()))
                .toList());
    }

    @Override
    public Optional<Puzzle> current() {
        return storage.currentId()
                .flatMap(storage::game)
                .map(saved -> saved.game()
                        .board()
                        .asPuzzle()
                        .named(Detail.NAME.of(saved).orElse("")));
    }

    @Override
    public List<Result> bestTimes(Level level) {
        return BestTimes.of(storage.summaries(), level).stream()
                .limit(BEST_TIMES)
                .map(Result.class::cast)
                .toList();
    }

    @Override
    public List<Message> takeNotices() {
        return storage.takeNotices();
    }

    private List<Entry> lines(List<OwnPuzzle> puzzles) {
        Listing listing = new Listing(storage.summaries());
        return puzzles.stream().map(listing::own).toList();
    }

    private static Stream<OwnPuzzle> listed(List<OwnPuzzle> puzzles) {
        return puzzles.stream().filter(own -> own.removal() == 0);
    }

    private static int lastRemoval(List<OwnPuzzle> puzzles) {
        return puzzles.stream().mapToInt(OwnPuzzle::removal).max().orElse(0);
    }

    /** The stored puzzles of these entries, all of which must be the user's own and still listed. */
    private static List<OwnPuzzle> own(List<OwnPuzzle> puzzles, List<Entry> entries) {
        Set<String> missing = new HashSet<>(entries.stream().map(Entry::id).toList());
        List<OwnPuzzle> found = new ArrayList<>();
        for (OwnPuzzle own : puzzles) {
            if (own.removal() == 0 && missing.remove(Listing.id(own))) {
                found.add(own);
            }
        }
        for (Entry entry : entries) {
            if (missing.contains(entry.id())) {
                throw new UserException(TEXTS.message(entry.shelf().equals(OWN) ? "gone" : "not-own", entry.name()));
            }
        }
        return found;
    }

    private static List<OwnPuzzle> replacing(List<OwnPuzzle> puzzles, List<OwnPuzzle> changed) {
        Map<Integer, OwnPuzzle> byNumber = new HashMap<>();
        changed.forEach(own -> byNumber.put(own.number(), own));
        return puzzles.stream()
                .map(own -> byNumber.getOrDefault(own.number(), own))
                .toList();
    }
}
