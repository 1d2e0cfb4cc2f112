package sudoku.cli.render;

/**
 * A way of colouring terminal text.
 *
 * @param code the parameters of its escape sequence; empty for plain text
 */
public record Ink(String code) {
    public static final Ink PLAIN = new Ink("");
    public static final Ink BOLD = new Ink("1");
    public static final Ink FAINT = new Ink("38;5;244");
    public static final Ink TERM = new Ink("36");

    /** The text in this ink, or as it is where there is no colour. */
    public String on(String text, boolean colour) {
        return colour && !code.isEmpty() && !text.isEmpty() ? "\u001b[" + code + 'm' + text + "\u001b[0m" : text;
    }

    /** Both inks together, such as a colour and a background. */
    public Ink and(Ink other) {
        return code.isEmpty() ? other : other.code.isEmpty() ? this : new Ink(code + ';' + other.code);
    }
}
