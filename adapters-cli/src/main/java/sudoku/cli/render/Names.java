package sudoku.cli.render;

/** Makes a name that came from a file or a user safe to print. */
public final class Names {
    private Names() {}

    /** The name on one line, with control characters spelt out so that a terminal never obeys them. */
    public static String plain(String name) {
        StringBuilder plain = new StringBuilder();
        for (int at = 0; at < name.length(); at++) {
            char mark = name.charAt(at);
            int known = "\n\r\t".indexOf(mark);
            if (known >= 0) {
                plain.append('\\').append("nrt".charAt(known));
            } else if (Character.isISOControl(mark)) {
                plain.append("\\x").append(Integer.toHexString(0x100 | mark), 1, 3);
            } else {
                plain.append(mark);
            }
        }
        return plain.toString();
    }
}
