package sudoku.puzzles.collection;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.application.puzzle.Puzzle;
import sudoku.application.puzzle.PuzzleCollection;
import sudoku.application.puzzle.PuzzleSink;
import sudoku.application.text.Bundle;
import sudoku.application.text.Language;
import sudoku.application.text.Message;
import sudoku.application.wording.Wording;
import sudoku.domain.logic.Technique;
import sudoku.domain.rating.Level;
import sudoku.puzzles.format.TextFormats;

/** A collection in the resource that is named after its id. */
final class CollectionFile implements PuzzleCollection {
    private static final Bundle TEXTS = Bundle.of(CollectionFile.class, "collection");

    private final String id;
    private final Message title;
    private final @Nullable Level level;
    private final @Nullable Technique technique;
    private @Nullable List<Puzzle> puzzles;

    private CollectionFile(String id, Message title, @Nullable Level level, @Nullable Technique technique) {
        this.id = id;
        this.title = title;
        this.level = level;
        this.technique = technique;
    }

    static CollectionFile of(Level level) {
        return new CollectionFile(level.id(), language -> Wording.in(language).name(level), level, null);
    }

    static CollectionFile of(Technique technique) {
        Message name = language -> Wording.in(language).name(technique);
        return new CollectionFile("practice-" + technique.id(), TEXTS.message("practice", name), null, technique);
    }

    boolean exists() {
        return CollectionFile.class.getResource(resource()) != null;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Message title() {
        return title;
    }

    @Override
    public Optional<Level> level() {
        return Optional.ofNullable(level);
    }

    @Override
    public Optional<Technique> technique() {
        return Optional.ofNullable(technique);
    }

    @Override
    public synchronized List<Puzzle> puzzles() {
        if (puzzles == null) {
            Numbering numbering = new Numbering();
            try (InputStream in = Objects.requireNonNull(CollectionFile.class.getResourceAsStream(resource()))) {
                new TextFormats().read(in, numbering);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            puzzles = List.copyOf(numbering.numbered);
        }
        return puzzles;
    }

    private String resource() {
        return "sets/" + id + ".txt";
    }

    /** Names each puzzle by its place. A skipped line would shift the names, so none may be. */
    private final class Numbering implements PuzzleSink {
        final List<Puzzle> numbered = new ArrayList<>();

        @Override
        public void puzzle(Puzzle puzzle) {
            numbered.add(puzzle.named(id + '/' + (numbered.size() + 1)));
        }

        @Override
        public void invalid(String excerpt, Message problem) {
            warning(problem);
        }

        @Override
        public void warning(Message warning) {
            throw new IllegalStateException(resource() + ": " + warning.in(Language.EN));
        }
    }
}
