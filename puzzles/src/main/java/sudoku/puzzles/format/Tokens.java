package sudoku.puzzles.format;

import java.io.IOException;

/** Cuts JSON, and the array literals of programming languages, into tokens. Comments are dropped. */
final class Tokens {
    private static final String OPENERS = "[{(";
    private static final String CLOSERS = "]})";
    private static final String QUOTES = "\"'“”‘’`";
    private static final String PUNCTUATION = OPENERS + CLOSERS + QUOTES + ",;:=#/";

    private final DocumentText in;
    private final StringBuilder text = new StringBuilder();

    enum Kind {
        OPEN,
        CLOSE,
        COMMA,
        ASSIGN,
        STRING,
        WORD,
        END
    }

    Tokens(DocumentText in) {
        this.in = in;
    }

    /** The text of the last string or word. */
    String text() {
        return text.toString();
    }

    Kind next() throws IOException {
        text.setLength(0);
        int first = skipSpaceAndComments();
        if (first < 0) {
            return Kind.END;
        }
        if (OPENERS.indexOf(first) >= 0) {
            return Kind.OPEN;
        }
        if (CLOSERS.indexOf(first) >= 0) {
            return Kind.CLOSE;
        }
        if (first == ',' || first == ';') {
            return Kind.COMMA;
        }
        if (first == ':' || first == '=') {
            return Kind.ASSIGN;
        }
        if (QUOTES.indexOf(first) >= 0) {
            return string(first);
        }
        text.append((char) first);
        while (in.peek() >= 0 && PUNCTUATION.indexOf(in.peek()) < 0 && !Character.isWhitespace(in.peek())) {
            text.append((char) in.read());
        }
        return in.peek() < 0 ? Kind.END : Kind.WORD;
    }

    private int skipSpaceAndComments() throws IOException {
        int next = in.read();
        while (Character.isWhitespace(next) || next == '#' || next == '/') {
            if (next == '#' || (next == '/' && in.peek() == '/')) {
                while (next >= 0 && next != '\n') {
                    next = in.read();
                }
            } else if (next == '/' && in.peek() == '*') {
                next = in.read();
                do {
                    next = in.read();
                } while (next >= 0 && !(next == '*' && in.peek() == '/'));
                next = in.read();
            }
            next = next < 0 ? next : in.read();
        }
        return next;
    }

    /** A string ends with its line at the latest, so that a stray apostrophe cannot swallow a grid. */
    private Kind string(int open) throws IOException {
        int close = open == '“' ? '”' : open == '‘' ? '’' : open;
        for (int next = in.read(); next >= 0; next = in.read()) {
            if (next == close || (next == '\n' && open != '`' && in.peek() >= 0)) {
                return Kind.STRING;
            }
            text.append(next == '\\' ? escaped() : (char) next);
        }
        return Kind.END;
    }

    private char escaped() throws IOException {
        int next = in.read();
        if (next != 'u') {
            return "nrtbf".indexOf(next) >= 0 ? ' ' : (char) next;
        }
        int code = 0;
        for (int place = 0; place < 4 && Character.digit(in.peek(), 16) >= 0; place++) {
            code = 16 * code + Character.digit(in.read(), 16);
        }
        return (char) code;
    }
}
