package sudoku.puzzles.format;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.Digits;

/** Share links, decoded offline. A link that ends in 81 plain cells needs nothing from here, whatever its site. */
final class ShareLinks {
    private static final Pattern WIKI = Pattern.compile("[?&]bd=([\\w.*-]+)");
    private static final Pattern EXCHANGE =
            Pattern.compile("(?:/play/?|sudokuexchange\\.com/?)\\?(?:\\S{0,200}&)?s=([\\w.]+)");
    private static final Pattern ID_ONLY = Pattern.compile("sudoku\\.coach/(?:[\\w-]{1,9}/)?s/");

    private static final String PACKED = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

    private ShareLinks() {}

    /** Null if the text holds no known link. */
    static @Nullable Draft read(String text) throws Refusal {
        String wiki = payload(WIKI, text);
        if (wiki != null) {
            return wiki(wiki);
        }
        String exchange = payload(EXCHANGE, text);
        if (exchange != null) {
            return exchange(exchange);
        }
        if (ID_ONLY.matcher(text).find()) {
            throw new Refusal("link.id");
        }
        // Elsewhere a question mark is a blank.
        int query = text.contains("://") ? text.indexOf('?') : -1;
        return query < 0 ? null : OneLine.read(text.replace('?', ' ').replace("sudoku.coach/", ""));
    }

    private static @Nullable String payload(Pattern pattern, String text) throws Refusal {
        Matcher link = pattern.matcher(text);
        if (!link.find()) {
            return null;
        }
        String payload = link.group(1);
        while (link.find()) {
            if (!link.group(1).equals(payload)) {
                throw new Refusal("link.two");
            }
        }
        // A sentence may end right after its link.
        boolean fullStop = payload.indexOf('.') == payload.length() - 1 && payload.length() != Cells.COUNT;
        return fullStop ? payload.substring(0, payload.length() - 1) : payload;
    }

    private static Draft wiki(String payload) throws Refusal {
        boolean versioned = payload.startsWith("S9B");
        if (!versioned && payload.length() < 120) {
            return Draft.ofCells(payload);
        }
        String pairs = versioned ? payload.substring(3) : payload;
        if (pairs.length() != 2 * Cells.COUNT) {
            throw new Refusal("link.length", pairs.length());
        }
        Draft draft = new Draft();
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            String pair = pairs.substring(2 * cell, 2 * cell + 2);
            int radix = versioned ? 36 : 32;
            int high = Character.digit(pair.charAt(0), radix);
            int low = Character.digit(pair.charAt(1), radix);
            int value = radix * high + low;
            if (high < 0 || low < 0 || !(versioned ? setRanged(draft, cell, value) : setFlagged(draft, cell, value))) {
                throw new Refusal("value", pair, Cells.name(cell));
            }
        }
        return draft;
    }

    private static boolean setRanged(Draft draft, int cell, int value) {
        if (value <= 9) {
            draft.give(cell, value);
        } else if (value <= 18) {
            draft.place(cell, value - 9);
        } else {
            draft.mark(cell, value - 18);
        }
        return value - 18 <= Digits.ALL;
    }

    private static boolean setFlagged(Draft draft, int cell, int value) {
        int digits = value >> 1;
        boolean given = (value & 1) == 1;
        if (Digits.count(digits) != 1) {
            draft.mark(cell, digits);
            return !given;
        }
        if (given) {
            draft.give(cell, Digits.first(digits));
        } else {
            draft.place(cell, Digits.first(digits));
        }
        return true;
    }

    private static Draft exchange(String payload) throws Refusal {
        if (payload.length() >= Cells.COUNT || payload.contains(".")) {
            return Draft.ofCells(payload);
        }
        StringBuilder cells = new StringBuilder();
        for (int at = 0; at < payload.length(); at++) {
            int index = PACKED.indexOf(payload.charAt(at));
            if (index < 0) {
                throw new Refusal("character", payload.charAt(at), at + 1);
            }
            cells.append(index % 10).append(".".repeat(index / 10));
        }
        return Draft.ofCells(cells.toString());
    }
}
