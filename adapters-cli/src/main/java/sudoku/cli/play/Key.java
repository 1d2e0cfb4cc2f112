package sudoku.cli.play;

import java.text.Normalizer;
import java.util.Locale;

/**
 * Something that the player typed.
 *
 * @param name a lower-case character, or a name such as {@code up}, {@code ctrl-z} or {@code alt-4}
 * @param pasted the text, if this stands for a paste
 */
record Key(String name, String pasted) {
    private static final String AZERTY_ROW = "à&é\"'(-è_ç";

    static Key named(String name) {
        return new Key(name, "");
    }

    /** Full-width input, capitals and the unshifted AZERTY top row all mean what the keycap says. */
    static Key typed(char character) {
        String plain = Normalizer.normalize(String.valueOf(character), Normalizer.Form.NFKC);
        int digit = AZERTY_ROW.indexOf(character);
        return named(digit >= 0 ? Integer.toString(digit) : plain.toLowerCase(Locale.ROOT));
    }

    /** The digit from 1 to 9, with or without Alt; otherwise 0. */
    int digit() {
        return name.matches("(alt-)?[1-9]") ? name.charAt(name.length() - 1) - '0' : 0;
    }

    boolean withAlt() {
        return name.startsWith("alt-");
    }
}
