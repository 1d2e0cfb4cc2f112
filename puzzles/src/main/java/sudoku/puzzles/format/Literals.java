package sudoku.puzzles.format;

import java.io.IOException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.domain.grid.Cells;

/**
 * Reads JSON, and arrays in source code, as a stream. One lenient grammar serves both, which no JSON library offers:
 * any bracket holds a list of values, and any value may have a key.
 */
final class Literals {
    private final DocumentText document;
    private final Tokens tokens;
    private final Outlet outlet;
    private final Runnable beforeFinding;

    /** Compiled only once a bracket is seen. */
    private static final class Openings {
        static final Pattern FIRST = Pattern.compile(
                "[\\[{]\\s{0,99}(?:$|[\\[{(\"'“‘#]|/[/*]|(?:-?\\d{1,2}\\.?0?|null|None|nil|NaN|nan|undefined)\\s{0,9}(?:,|\\s\\d\\.?\\s)"
                        + "|(?<=[{\\s])[A-Za-z_]\\w{0,40}\\s?:)"
                        + "|\\(\\s{0,99}(?:$|\\(\\s{0,9}\\d\\s?,)");
        static final Pattern CODE = Pattern.compile("(?:.*[=(:]\\s*[\\w .!<>\\[\\]]{0,60}|\\s*|\\[code])");

        private Openings() {}
    }

    Literals(DocumentText document, Outlet outlet, Runnable beforeFinding) {
        this.document = document;
        this.tokens = new Tokens(document);
        this.outlet = outlet;
        this.beforeFinding = beforeFinding;
    }

    /** The place of the bracket that opens a literal, or -1. */
    static int start(String line) {
        if (line.indexOf('[') < 0 && line.indexOf('{') < 0 && line.indexOf('(') < 0) {
            return -1;
        }
        Matcher opening = Openings.FIRST.matcher(line);
        if (!opening.find() || opening.start() > 200) {
            return -1;
        }
        String before = line.substring(0, opening.start());
        boolean last = line.substring(opening.start() + 1).isBlank();
        boolean code = (line.charAt(opening.start()) == '(' && last)
                ? before.contains("=")
                : last || Openings.CODE.matcher(before).matches();
        return code && Symbols.countCells(before) < 40 ? opening.start() : -1;
    }

    /** Reads to the matching bracket. Returns its cells, separated by spaces, if it is just one row of a grid. */
    Optional<String> read() throws IOException, Refusal {
        Brackets outer = new Brackets(document.line(), this);
        do {
            tokens.next();
            outer.add("", brackets(1, false));
        } while (document.opensAgain());
        return outer.finishOutermost();
    }

    private Value brackets(int depth, boolean ignored) throws IOException, Refusal {
        if (depth > Limits.DEPTH) {
            throw new Refusal("limit.depth", Limits.DEPTH);
        }
        long firstLine = document.line();
        Brackets brackets = new Brackets(firstLine, this);
        String key = "";
        Value.Scalar pending = null;
        while (true) {
            Tokens.Kind kind = tokens.next();
            if (kind == Tokens.Kind.END) {
                throw document.isOverLimit()
                        ? new Refusal("limit.stretch", Limits.STRETCH)
                        : new Refusal("json.cut", firstLine);
            }
            if (kind == Tokens.Kind.ASSIGN) {
                key = pending == null ? "" : pending.text();
                // A table from puzzles to their solutions has puzzles for keys.
                if (pending != null && Symbols.countCells(key) > Cells.COUNT / 2 && !ignored) {
                    brackets.add("", pending);
                    key = "";
                }
                pending = null;
                continue;
            }
            // A word before a bracket is a type or a function, and a plus sign only joins strings.
            if (pending != null
                    && !ignored
                    && (pending.quoted()
                            || (kind != Tokens.Kind.OPEN && !pending.text().equals("+")))) {
                brackets.add(key, pending);
                key = pending.quoted() || Label.of(key) != Label.SOLUTION ? "" : key;
            }
            pending = null;
            switch (kind) {
                case CLOSE -> {
                    return ignored ? new Value.Nothing() : brackets.finish();
                }
                case OPEN -> {
                    Label label = Label.of(key);
                    Value value = brackets(depth + 1, ignored || label == Label.ASIDE || label == Label.SOLUTION);
                    brackets.add(ignored ? "" : key, value);
                    key = "";
                }
                case COMMA -> key = "";
                default -> pending = new Value.Scalar(tokens.text(), kind == Tokens.Kind.STRING, document.line());
            }
        }
    }

    long count() {
        return outlet.count();
    }

    void report(Value.Grid grid) {
        beforeFinding.run();
        document.progress();
        if (grid.draft() != null) {
            outlet.accept(grid.line(), grid.draft());
        } else if (grid.refusal() != null) {
            outlet.refuse(grid.line(), grid.excerpt(), grid.refusal());
        }
    }
}
