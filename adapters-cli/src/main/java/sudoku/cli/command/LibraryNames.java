package sudoku.cli.command;

import java.util.List;
import java.util.stream.Stream;
import javax.inject.Inject;
import sudoku.application.port.in.Library;
import sudoku.application.puzzle.Puzzle;
import sudoku.application.text.Message;
import sudoku.cli.framework.NamedPuzzles;
import sudoku.cli.render.Names;

/** Lets an INPUT name anything in the puzzle list, or the game in progress. */
public final class LibraryNames implements NamedPuzzles {
    private static final String CURRENT = "current";

    private final Library library;

    @Inject
    LibraryNames(Library library) {
        this.library = library;
    }

    @Override
    public List<Puzzle> find(String name) {
        List<Puzzle> found = library.puzzles(name);
        return found.isEmpty() && name.equals(CURRENT) ? List.of(LibraryCommand.current(library)) : found;
    }

    @Override
    public List<String> names() {
        return Stream.concat(
                        library.shelves().stream().map(Library.Shelf::id),
                        library.puzzles(Library.OWN).stream().map(own -> Names.plain(own.name())))
                .toList();
    }

    @Override
    public List<Message> takeNotices() {
        return library.takeNotices();
    }
}
