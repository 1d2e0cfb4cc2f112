package sudoku.puzzles.format;

import java.text.Normalizer;

/** The characters that stand for cells, and the many ways to type them. */
final class Symbols {
    private static final String DOTS = "・□○〇◯×·•∙⋅◦▢☐■";
    private static final String DASHES = "ー−‐‑‒–—―";
    private static final String BARS = "│┃║┆┇┊┋╎╏¦";
    private static final String QUOTES = "“”„‘’「」『』";
    private static final String INVISIBLE = "\uFEFF\u200B\u200E\u200F\u2060\u00AD";
    private static final char ESCAPE = 0x1B;

    private Symbols() {}

    static boolean isDigit(char symbol) {
        return symbol >= '1' && symbol <= '9';
    }

    static boolean isBlank(char symbol) {
        return switch (symbol) {
            case '.', '0', '_', '*', 'x', 'X', '-', '?' -> true;
            default -> false;
        };
    }

    static boolean isCell(char symbol) {
        return isDigit(symbol) || isBlank(symbol);
    }

    static int countCells(String text) {
        int cells = 0;
        for (int at = 0; at < text.length(); at++) {
            cells += isCell(text.charAt(at)) ? 1 : 0;
        }
        return cells;
    }

    static int countDigits(String text) {
        int digits = 0;
        for (int at = 0; at < text.length(); at++) {
            digits += isDigit(text.charAt(at)) ? 1 : 0;
        }
        return digits;
    }

    static boolean isAllCells(String text) {
        return countCells(text) == text.length();
    }

    static boolean consistsOf(String text, String allowed) {
        for (int at = 0; at < text.length(); at++) {
            if (allowed.indexOf(text.charAt(at)) < 0) {
                return false;
            }
        }
        return true;
    }

    private static boolean isPlainAscii(String text) {
        for (int at = 0; at < text.length(); at++) {
            char symbol = text.charAt(at);
            if (symbol > '~' || (symbol < ' ' && symbol != '\t')) {
                return false;
            }
        }
        return true;
    }

    /** The text as it shows on a screen: no colour codes, control characters or byte-order marks. */
    static String visible(String text) {
        if (isPlainAscii(text)) {
            return text;
        }
        StringBuilder shown = new StringBuilder();
        boolean inColourCode = false;
        for (int at = 0; at < text.length(); at++) {
            char symbol = text.charAt(at);
            if (symbol == ESCAPE || inColourCode) {
                inColourCode = !Character.isLetter(symbol);
            } else if (symbol == '\u00A0') {
                shown.append(' ');
            } else if (symbol == '\t' || !(Character.isISOControl(symbol) || INVISIBLE.indexOf(symbol) >= 0)) {
                shown.append(symbol);
            }
        }
        return shown.toString();
    }

    /** Full-width forms, other blanks and box drawing as their ASCII equals. */
    static String fold(String text) {
        if (isPlainAscii(text)) {
            return text;
        }
        char[] folded = Normalizer.normalize(text, Normalizer.Form.NFKC).toCharArray();
        for (int at = 0; at < folded.length; at++) {
            folded[at] = fold(folded[at]);
        }
        return new String(folded);
    }

    private static char fold(char symbol) {
        if (DOTS.indexOf(symbol) >= 0) {
            return '.';
        }
        if (DASHES.indexOf(symbol) >= 0) {
            return '-';
        }
        if (BARS.indexOf(symbol) >= 0) {
            return '|';
        }
        if (QUOTES.indexOf(symbol) >= 0) {
            return '"';
        }
        if (symbol == '、' || symbol == '。') {
            return ',';
        }
        return symbol >= '─' && symbol <= '╿' ? '=' : symbol;
    }

    /** A name on one line, with nothing that a terminal would obey or XML could not hold. */
    static String name(String text) {
        StringBuilder name = new StringBuilder();
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            int point = text.codePointAt(at);
            boolean unfit = Character.isISOControl(point)
                    || Character.getType(point) == Character.SURROGATE
                    || point == 0xFFFE
                    || point == 0xFFFF;
            name.appendCodePoint(unfit ? ' ' : point);
        }
        return name.toString().strip();
    }

    /** Text to quote in a message. */
    static String excerpt(String text, int longest) {
        return text.length() <= longest ? name(text) : name(text.substring(0, longest)) + "…";
    }
}
