package sudoku.puzzles.format;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;
import sudoku.application.puzzle.Puzzle;
import sudoku.application.puzzle.PuzzleWriter;
import sudoku.puzzles.file.Xml;

/** The forms that can be written. Each streams: a head, the puzzles with something between them, and a tail. */
final class Writers {
    static final List<String> FORMS =
            List.of("line", "grid", "marks", "sukaku", "hodoku", "sdk", "ss", "csv", "json", "opensudoku");

    private static final String XML_HEAD = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku version=\"2\">\n"
            + "  <folder name=\"" + OpenSudokuReader.OWN_FOLDER + "\">\n";

    private Writers() {}

    private record Form(String head, Function<Puzzle, String> text, String between, String tail) {
        static Form lines(Function<Puzzle, String> line) {
            return new Form("", puzzle -> line.apply(puzzle) + '\n', "", "");
        }

        static Form blocks(Function<Puzzle, String> block) {
            return new Form("", block, "\n", "");
        }
    }

    static PuzzleWriter of(String id, Appendable out) {
        Form form = form(id);
        return new PuzzleWriter() {
            private boolean started;

            @Override
            public void write(Puzzle puzzle) throws IOException {
                out.append(started ? form.between() : form.head())
                        .append(form.text().apply(puzzle));
                started = true;
            }

            @Override
            public void finish() throws IOException {
                out.append(started ? "" : form.head()).append(form.tail());
            }
        };
    }

    private static Form form(String id) {
        return switch (id) {
            case "line" -> Form.lines(puzzle -> puzzle.position().line());
            case "grid" -> Form.blocks(GridText::digits);
            case "marks" -> Form.blocks(GridText::marks);
            case "sukaku" -> Form.lines(Sukaku::write);
            case "hodoku" -> Form.lines(puzzle -> Hodoku.write(puzzle.position()));
            case "sdk" -> Form.blocks(GridText::sdk);
            case "ss" -> Form.blocks(GridText::simpleSudoku);
            case "csv" -> new Form("puzzle,name,placed,eliminated,notes\n", Writers::csv, "", "");
            case "json" -> new Form("[", Writers::json, ",", "\n]\n");
            case "opensudoku" -> new Form(XML_HEAD, Writers::xml, "", "  </folder>\n</opensudoku>\n");
            default -> throw new IllegalArgumentException("Not a writable form: " + id);
        };
    }

    private static String csv(Puzzle puzzle) {
        String name = CsvTable.disarmed(Symbols.name(puzzle.name()));
        StringJoiner row = new StringJoiner(",", "", "\n").add(puzzle.position().line());
        row.add(name.isEmpty() ? "" : '"' + name.replace("\"", "\"\"") + '"');
        for (Label label : Extras.LABELS) {
            row.add(String.join(" ", Extras.items(label, puzzle)));
        }
        return row.toString();
    }

    private static String json(Puzzle puzzle) {
        StringJoiner object = new StringJoiner(", ", "\n  {", "}");
        String name = Symbols.name(puzzle.name());
        if (!name.isEmpty()) {
            object.add(
                    "\"name\": \"" + new String(JsonStringEncoder.getInstance().quoteAsString(name)) + '"');
        }
        object.add("\"puzzle\": \"" + puzzle.position().line() + '"');
        for (Label label : Extras.LABELS) {
            List<String> items = Extras.items(label, puzzle);
            if (!items.isEmpty()) {
                object.add(
                        '"' + label.name().toLowerCase(Locale.ROOT) + "\": [\"" + String.join("\", \"", items) + "\"]");
            }
        }
        return object.toString();
    }

    private static String xml(Puzzle puzzle) {
        String name = Xml.escaped(Symbols.name(puzzle.name()));
        return "    <game data=\"" + OpenSudokuCells.write(puzzle) + (name.isEmpty() ? "" : "\" note=\"" + name)
                + "\"/>\n";
    }
}
