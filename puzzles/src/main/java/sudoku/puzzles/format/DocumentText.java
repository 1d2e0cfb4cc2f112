package sudoku.puzzles.format;

import java.io.IOException;
import java.io.Reader;

/** The input as characters, from where a JSON or XML document opens; it reads no further than it is asked to. */
final class DocumentText extends Reader {
    private final LineStream lines;
    private String text;
    private int at;
    private int sincePuzzle;
    private boolean exhausted;

    DocumentText(LineStream lines, String start) {
        this.lines = lines;
        this.text = lines.isCut() ? start : start + '\n';
    }

    long line() {
        return lines.number();
    }

    /** Notes that a puzzle was passed on, so nothing before this point is held any more. */
    void progress() {
        sincePuzzle = 0;
    }

    /** Whether the document seems to end only because it went on for too long without a puzzle. */
    boolean isOverLimit() {
        return sincePuzzle > Limits.STRETCH;
    }

    boolean isExhausted() {
        return exhausted;
    }

    /** The next character without taking it, or -1. */
    int peek() throws IOException {
        while (at == text.length()) {
            String next = lines.next();
            if (next == null) {
                exhausted = true;
                return -1;
            }
            text = Symbols.visible(next) + (lines.isCut() ? "" : "\n");
            at = 0;
        }
        return isOverLimit() ? -1 : text.charAt(at);
    }

    @Override
    public int read() throws IOException {
        int next = peek();
        if (next >= 0) {
            at++;
            sincePuzzle++;
        }
        return next;
    }

    /** Stops after each tag, so that a parser's buffer takes nothing that follows the document. */
    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        int count = 0;
        int next = 0;
        while (count < length && next != '>' && peek() >= 0) {
            next = read();
            into[offset + count++] = (char) next;
        }
        return count == 0 && length > 0 ? -1 : count;
    }

    /** Moves to the next bracket if one follows at once, as when documents are joined with no line end. */
    boolean opensAgain() {
        int next = at;
        while (next < text.length() && " ,\t".indexOf(text.charAt(next)) >= 0) {
            next++;
        }
        boolean again = next < text.length() && (text.charAt(next) == '{' || text.charAt(next) == '[');
        at = again ? next : at;
        return again;
    }

    String restOfLine() {
        return text.substring(at).stripTrailing();
    }

    @Override
    public void close() {}
}
