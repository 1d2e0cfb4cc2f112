package sudoku.puzzles.format;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Decodes line by line, so that nothing need be read twice: strict UTF-8, else windows-31j, else windows-1252. */
final class Decoder {
    /** In windows-1252: the no-break space, and what people type for blanks. */
    private static final String WESTERN_BLANKS = "\u00A0\u00B7\u00D7\u0085\u0095\u0096\u0097";

    private boolean japanese;

    String decode(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to && bytes[at] >= 0) {
            at++;
        }
        if (at == to) {
            return new String(bytes, from, to - from, StandardCharsets.ISO_8859_1);
        }
        String text = strictly(StandardCharsets.UTF_8, bytes, from, to);
        if (text == null && (japanese || looksJapanese(bytes, from, to)) && Charset.isSupported("windows-31j")) {
            text = strictly(Charset.forName("windows-31j"), bytes, from, to);
            japanese |= text != null;
        }
        return text != null ? text : new String(bytes, from, to - from, Charset.forName("windows-1252"));
    }

    /** An accent or a curly apostrophe with the letter after it is often valid windows-31j too. */
    private static boolean looksJapanese(byte[] bytes, int from, int to) {
        int run = 0;
        boolean evidence = false;
        boolean onlyBlanks = true;
        for (int at = from; at < to; at++) {
            int value = bytes[at] & 0xFF;
            run = value < 0x80 ? 0 : run + 1;
            if (run > 0) {
                boolean insideWord = at > from && bytes[at - 1] >= 'A' && value > 0x90;
                evidence |= run > 2 || (value < 0xA0 && !insideWord);
                onlyBlanks &= WESTERN_BLANKS.indexOf(value) >= 0;
            }
        }
        return evidence && !onlyBlanks;
    }

    private static @Nullable String strictly(Charset charset, byte[] bytes, int from, int to) {
        try {
            return charset.newDecoder()
                    .decode(ByteBuffer.wrap(bytes, from, to - from))
                    .toString();
        } catch (CharacterCodingException e) {
            return null;
        }
    }
}
