package sudoku.puzzles.format;

import sudoku.domain.grid.Cells;

/** A dot after a puzzle may be its last blank, a cell too many, or the end of a sentence. */
final class FullStop {
    private static final int LOOK_BACK = 60;

    private FullStop() {}

    /** The word that starts at this place of the line, without a last dot that ends a sentence. */
    static String without(String word, String line, int start) throws Refusal {
        if (!word.endsWith(".") || !Symbols.isAllCells(word)) {
            return word;
        }
        String cells = word.substring(0, word.length() - 1);
        boolean isFullStop = cells.contains(".")
                ? cells.length() == Cells.COUNT
                        && followsWords(line, start)
                        && Draft.ofCells(cells).isProper()
                : cells.length() == Cells.COUNT || cells.contains("0");
        return isFullStop ? cells : word;
    }

    private static boolean followsWords(String line, int start) {
        return line.substring(Math.max(0, start - LOOK_BACK), start).matches(".*\\p{L} \\p{L}+:? ");
    }
}
