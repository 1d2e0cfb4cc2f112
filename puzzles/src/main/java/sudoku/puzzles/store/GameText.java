package sudoku.puzzles.store;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import sudoku.application.game.Board;
import sudoku.application.game.Game;
import sudoku.application.port.out.SavedGame;
import sudoku.application.puzzle.Puzzle;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.Position;

/** The file of one game: a head that is enough for the puzzle list, then a line for each board. */
final class GameText {
    private static final String KIND = "sudoku-game";
    private static final String BOARD = "board\t";
    private static final String DETAIL = "about.";

    private final Map<String, String> head = new HashMap<>();
    private final List<String> boards = new ArrayList<>();

    private GameText(String text) {
        for (String line : Document.read(KIND, text)) {
            if (line.startsWith(BOARD)) {
                boards.add(line.substring(BOARD.length()));
            } else {
                List<String> fields = Document.fields(line, 2);
                Document.require(head.put(fields.get(0), fields.get(1)) == null);
            }
        }
        Document.require(!boards.isEmpty() && boards.size() == Integer.parseInt(field("boards")));
    }

    static String write(SavedGame saved) {
        Game game = saved.game();
        List<String> lines = new ArrayList<>();
        lines.add(Document.line("revision", Long.toString(saved.revision())));
        lines.add(Document.line("played", saved.played().toString()));
        new TreeMap<>(saved.details()).forEach((key, value) -> lines.add(Document.line(DETAIL + key, value)));
        lines.add(Document.line("start", game.start().toString()));
        lines.add(Document.line("now", game.board().position().toString()));
        lines.add(Document.line("time", game.elapsed().toString()));
        lines.add(Document.line("hints", Integer.toString(game.hints())));
        lines.add(Document.line("finished", game.isFinished() ? "yes" : "no"));
        lines.add(Document.line("cursor", Integer.toString(game.cursor())));
        lines.add(Document.line("boards", Integer.toString(game.history().size())));
        Board before = Board.BLANK;
        for (Board board : game.history()) {
            lines.add(BOARD + BoardText.write(before, board));
            before = board;
        }
        return Document.write(KIND, lines);
    }

    static SavedGame read(String id, String text) {
        GameText file = new GameText(text);
        List<Board> history = new ArrayList<>();
        Board board = Board.BLANK;
        for (String line : file.boards) {
            board = BoardText.read(board, line);
            history.add(board);
        }
        SavedGame saved = file.with(id, history, file.cursor());
        Document.require(saved.game().start().equals(Position.parse(file.field("start")))
                && saved.game().board().position().equals(Position.parse(file.field("now"))));
        return saved;
    }

    /** The game with only its first and present digits, read without going through its history. */
    static SavedGame readSummary(String id, String text) {
        GameText file = new GameText(text);
        Board now = file.board("now");
        if (file.boards.get(file.cursor()).startsWith("draft")) {
            Board draft = Board.of(
                    IntStream.range(0, Cells.COUNT).mapToObj(now::square).toList(), List.of(), true);
            return file.with(id, List.of(draft), 0);
        }
        return file.boards.size() == 1
                ? file.with(id, List.of(now), 0)
                : file.with(id, List.of(file.board("start"), now), 1);
    }

    private int cursor() {
        int cursor = Integer.parseInt(field("cursor"));
        Document.require(cursor >= 0 && cursor < boards.size());
        return cursor;
    }

    private Board board(String key) {
        return Board.of(Puzzle.of(Position.parse(field(key))));
    }

    private SavedGame with(String id, List<Board> history, int cursor) {
        Map<String, String> details = new HashMap<>();
        head.forEach((key, value) -> {
            if (key.startsWith(DETAIL)) {
                details.put(key.substring(DETAIL.length()), value);
            }
        });
        Document.require(List.of("yes", "no").contains(field("finished")));
        Game game = Game.restore(
                history,
                cursor,
                Duration.parse(field("time")),
                Integer.parseInt(field("hints")),
                field("finished").equals("yes"));
        return new SavedGame(id, Long.parseLong(field("revision")), Instant.parse(field("played")), details, game);
    }

    private String field(String key) {
        String value = head.get(key);
        if (value == null) {
            throw new IllegalArgumentException("No " + key);
        }
        return value;
    }
}
