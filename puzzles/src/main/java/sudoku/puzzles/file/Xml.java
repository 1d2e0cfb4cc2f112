package sudoku.puzzles.file;

/** What the writers of XML and SVG share. */
public final class Xml {
    private Xml() {}

    /** The text as it may stand in an element, or in an attribute between double quotes. */
    public static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
