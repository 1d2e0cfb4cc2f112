package sudoku.domain.rating;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** A puzzle's difficulty. The three numbers are in tenths, so 7.2 is 72. */
public final class Rating {
    private final int er;
    private final int ep;
    private final int ed;
    private final String hardest;
    private final Map<String, Integer> uses;

    Rating(int er, int ep, int ed, String hardest, Map<String, Integer> uses) {
        this.er = er;
        this.ep = ep;
        this.ed = ed;
        this.hardest = hardest;
        this.uses = Collections.unmodifiableMap(new LinkedHashMap<>(uses));
    }

    /** The highest value on the path. */
    public int er() {
        return er;
    }

    /** The highest value up to the first placement. */
    public int ep() {
        return ep;
    }

    /** The value of the first step. */
    public int ed() {
        return ed;
    }

    public Level level() {
        return Level.ofTenths(er);
    }

    /** The id of the technique that set the ER; empty for a full grid. */
    public String hardest() {
        return hardest;
    }

    /** How often the path uses each technique, by id, easiest first. */
    public Map<String, Integer> uses() {
        return uses;
    }

    /** A value in tenths as people write it, such as {@code 7.2}. */
    public static String text(int tenths) {
        return tenths / 10 + "." + tenths % 10;
    }

    /** Such as {@code 7.2/1.2/1.2}. */
    @Override
    public String toString() {
        return text(er) + '/' + text(ep) + '/' + text(ed);
    }
}
