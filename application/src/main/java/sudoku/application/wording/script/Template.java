package sudoku.application.wording.script;

import java.util.ArrayList;
import java.util.List;
import sudoku.application.wording.Span;

/**
 * A text with slots, parsed once: {@code {0}} is a phrase, and {@code {0|is|are}} picks a word by whether that phrase
 * names one thing or several.
 */
final class Template {
    private interface Piece {
        void write(Phrase[] phrases, List<Span> out);
    }

    private record Words(Span words) implements Piece {
        @Override
        public void write(Phrase[] phrases, List<Span> out) {
            out.add(words);
        }
    }

    private record Slot(int index) implements Piece {
        @Override
        public void write(Phrase[] phrases, List<Span> out) {
            phrases[index].addTo(out);
        }
    }

    private record Choice(int index, Span one, Span several) implements Piece {
        @Override
        public void write(Phrase[] phrases, List<Span> out) {
            out.add(phrases[index].count() == 1 ? one : several);
        }
    }

    private final Piece[] pieces;

    Template(String text) {
        List<Piece> parsed = new ArrayList<>();
        int at = 0;
        while (at < text.length()) {
            boolean isSlot = text.charAt(at) == '{';
            int end = isSlot ? text.indexOf('}', at) + 1 : text.indexOf('{', at);
            String piece = end < 0 ? text.substring(at) : text.substring(at, end);
            parsed.add(isSlot ? slot(piece) : new Words(Span.plain(piece)));
            at += piece.length();
        }
        pieces = parsed.toArray(new Piece[0]);
    }

    private static Piece slot(String braces) {
        int index = braces.charAt(1) - '0';
        String[] words = braces.substring(1, braces.length() - 1).split("\\|", -1);
        return words.length == 1 ? new Slot(index) : new Choice(index, Span.plain(words[1]), Span.plain(words[2]));
    }

    void write(List<Span> out, Phrase... phrases) {
        for (Piece piece : pieces) {
            piece.write(phrases, out);
        }
    }
}
