package sudoku.puzzles.format;

import java.util.List;
import java.util.Locale;

/** What a column's heading or a JSON key says about its value. */
enum Label {
    SOLUTION("solution", "answer", "solved", "lösung", "解答", "答え", "正解"),
    NAME("name", "title", "puzzlename", "label", "名前", "題名", "タイトル", "問題名"),
    PUZZLE("puzzle", "puzzles", "quiz", "quizzes", "question", "sudoku", "grid", "board", "問題", "盤面"),
    STATE("state", "current", "progress"),
    PLACED("placed"),
    ELIMINATED("eliminated"),
    NOTES("notes"),
    /** Lists of digits that are no grid. */
    ASIDE("candidates", "marks", "pencilmarks", "steps", "moves", "message"),
    /** The digit of a cell that is an object. */
    VALUE("value", "digit"),
    OTHER;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> words;

    Label(String... words) {
        this.words = List.of(words);
    }

    static Label of(String heading) {
        StringBuilder letters = new StringBuilder();
        for (char symbol : Symbols.fold(heading).toLowerCase(Locale.ROOT).toCharArray()) {
            if (Character.isLetter(symbol)) {
                letters.append(symbol);
            }
        }
        String word = letters.toString();
        for (String part : SOLUTION.words) {
            if (word.contains(part) && !word.contains("unsolved")) {
                return SOLUTION;
            }
        }
        for (Label label : values()) {
            if (label.words.contains(word)) {
                return label;
            }
        }
        return OTHER;
    }
}
