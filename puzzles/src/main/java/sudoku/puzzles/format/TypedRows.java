package sudoku.puzzles.format;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells the rows of a typed grid from its rules and from prose. */
final class TypedRows {
    private static final String SEPARATORS = " \t|!,;:\"'[]{}`";
    private static final Pattern LABEL =
            Pattern.compile("^\\s{0,20}(?:(?:[A-Ja-j]|[Rr](?:ow ?)?[1-9])(?:[:)]|(?=[ |\t]))|[1-9][:)])");
    private static final Pattern END_LABEL = Pattern.compile("(?<=[ |])(?:[A-Ja-j]|[Rr][1-9])$");
    /** What source code and YAML put around a row that is a string or a list. */
    private static final Pattern CODE = Pattern.compile(
            "^[\\w \\[\\]*]{1,40}=\\s?\\(?(?=[\"'])|^\\s{0,20}- (?=[\\[\"'])|(?:\\\\n)?[\"'](?:\\);?| ?\\\\)$|\\\\n(?=[\"'])");

    private static final Pattern HEADINGS =
            Pattern.compile("(?i)[ |,;\t\"]*+(?:(?:c|col ?)\\d{1,2}[ |,;\t\"]*+){9,82}");
    private static final Pattern TAG = Pattern.compile("(?i)\\[/?code]|</?(?:pre|code|br ?/?)>|```");
    private static final Pattern NOTE =
            Pattern.compile("\\s(?:#\\s|//|<-|←)|(?<=\\|)\\s(?=[^|]{0,200}$)(?=[^|]*?[\\p{L}&&[^xX]]{2})");
    private static final Pattern WORD = Pattern.compile("(?![xXoO]{2})\\p{L}{2}(?![1-9]{2})|[\\p{L}&&[^\\x00-\\x7F]]");
    private static final Pattern DATE = Pattern.compile(
            "(?:19|20)\\d\\d([-./])\\d\\d\\1\\d\\d(?: [\\d:]{4,8})?|\\d\\d([-./])\\d\\d\\2(?:19|20)\\d\\d(?: [\\d:]{4,8})?");

    private TypedRows() {}

    /** Without forum tags, a remark at the end, and labels that cannot be cells. Columns stay where they are. */
    static String withoutNotes(String line) {
        String text = TAG.matcher(line).replaceAll("");
        text = CODE.matcher(text).replaceAll("");
        text = text.contains("][") ? text.replace("][", "|").replace('[', '|').replace(']', '|') : text;
        Matcher note = NOTE.matcher(text);
        text = note.find() ? text.substring(0, note.start()) : text;
        Matcher label = LABEL.matcher(text);
        text = label.find() ? " ".repeat(label.end()) + text.substring(label.end()) : text;
        Matcher end = END_LABEL.matcher(text.stripTrailing());
        return end.find() ? text.substring(0, end.start()) : text;
    }

    static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int at = 0; at <= text.length(); at++) {
            if (at == text.length() || SEPARATORS.indexOf(text.charAt(at)) >= 0) {
                String word = text.substring(start, at);
                if (!word.isEmpty() && !word.equals("+")) {
                    words.add(word);
                }
                start = at + 1;
            }
        }
        return words;
    }

    static boolean isRow(String text) {
        String symbols = String.join("", words(text));
        if (isSpaceFilled(text)
                || isEmptyFrame(text)
                || symbols.equals("...+...+...")
                || symbols.equals("000+000+000")) {
            return true;
        }
        if (Symbols.countDigits(symbols) == 0) {
            boolean oneBlank = symbols.length() == 9 && Symbols.isBlank(symbols.charAt(0)) && !text.contains("+");
            return (oneBlank && Symbols.consistsOf(symbols, symbols.substring(0, 1)))
                    || (symbols.length() > 3 && symbols.length() <= 18 && Symbols.consistsOf(symbols, ".0"));
        }
        int cells = Symbols.countCells(symbols);
        return (cells >= 4 || bars(text) >= 2)
                && 2 * cells >= symbols.replaceAll("[()+]", "").length()
                && !WORD.matcher(text).find()
                && !isDate(text.strip())
                && !HEADINGS.matcher(text).matches();
    }

    static boolean isDate(String text) {
        return DATE.matcher(text).matches();
    }

    static boolean isRowOfMarks(String text) {
        List<String> words = words(text);
        return words.size() == 9 && Marks.areGroups(words, 9);
    }

    static boolean isRule(String text) {
        return Symbols.consistsOf(text, " \t-=+|!*.:'_~#`\\/,;\"");
    }

    /** Bars with nothing between them: a row whose blanks are spaces, or padding. */
    static boolean isEmptyFrame(String text) {
        return bars(text) >= 2 && Symbols.consistsOf(text, " |");
    }

    /** Nine characters, with spaces for blanks. */
    static boolean isSpaceFilled(String text) {
        return text.length() == 9 && Symbols.consistsOf(text, " 123456789");
    }

    /** Whether these are the first rows of a grid with spaces for blanks. */
    static boolean areSpaceFilled(List<Line> rows) {
        return rows.size() % 9 != 0
                && isSpaceFilled(rows.get(rows.size() - 1).text())
                && rows.get(rows.size() - 1).text().contains(" ");
    }

    private static long bars(String text) {
        return text.chars().filter(symbol -> symbol == '|').count();
    }
}
