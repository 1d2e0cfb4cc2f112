package sudoku.domain.technique.implication;

import static sudoku.domain.technique.implication.Incidence.ALL_PLACES;
import static sudoku.domain.technique.implication.Incidence.FIRST_BOX;
import static sudoku.domain.technique.implication.Incidence.FIRST_COLUMN;
import static sudoku.domain.technique.implication.Incidence.FIRST_ROW;

import java.util.Arrays;

/**
 * The patterns that a chain may use inside its assumption: locked candidates, then hidden pairs,
 * naked pairs and X-Wings, all of the first kind that rules anything out.
 *
 * <p>Each is the same fact: some truths have all their members in as many other truths, whose
 * remaining members go. They are read off the marks here, rather than by the hints' finders, because
 * one rating looks for them millions of times.
 */
final class PatternLemmas {
    private static final int[] HOUSE_KINDS = {FIRST_BOX, FIRST_COLUMN, FIRST_ROW};
    private static final int ADJACENT = 0b000_000_111;
    private static final int SPACED = 0b001_001_001;
    private static final int BOX = 1;
    private static final int ROW = 2;
    private static final int COLUMN = 3;

    private final int[] group = new int[9];
    private final int[] victims = new int[18];
    private final short[] marks;
    private final Trace trace;

    PatternLemmas(short[] marks, Trace trace) {
        this.marks = marks;
        this.trace = trace;
    }

    /** Adds to the trace what the patterns rule out, and returns the work done. */
    long extend() {
        int known = trace.count();
        lock(FIRST_BOX, SPACED, 1, COLUMN);
        lock(FIRST_BOX, ADJACENT, 3, ROW);
        lock(FIRST_COLUMN, ADJACENT, 3, BOX);
        lock(FIRST_ROW, ADJACENT, 3, BOX);
        if (trace.count() == known) {
            hiddenPairs();
        }
        if (trace.count() == known) {
            nakedPairs();
        }
        if (trace.count() == known) {
            wings(FIRST_COLUMN, ROW);
            wings(FIRST_ROW, COLUMN);
        }
        return Incidence.CELLS;
    }

    /** Digits confined to a third of a house; the thirds are a mask and its two shifts. */
    private void lock(int firstHouse, int third, int shift, int coverKind) {
        for (int house = firstHouse; house < firstHouse + 9; house++) {
            int locked = 0;
            for (int digit = 0; digit < 9; digit++) {
                int places = marks[Incidence.inHouse(house, digit)];
                if ((places & places - 1) != 0) {
                    locked |= (places & ~third) == 0 ? 1 << digit : 0;
                    locked |= (places & ~(third << shift)) == 0 ? 1 << (9 + digit) : 0;
                    locked |= (places & ~(third << (2 * shift))) == 0 ? 1 << (18 + digit) : 0;
                }
            }
            for (; locked != 0; locked &= locked - 1) {
                int index = Integer.numberOfTrailingZeros(locked);
                int truth = Incidence.inHouse(house, index % 9);
                int cover = Incidence.truth(Incidence.first(truth, marks[truth]), coverKind);
                if (Integer.bitCount(marks[cover]) > Integer.bitCount(marks[truth])) {
                    int count = addOutsiders(0, cover, truth, truth);
                    ruleOut(count, Lemma.pattern(ALL_PLACES & ~(third << (index / 9 * shift)), truth));
                }
            }
        }
    }

    private void hiddenPairs() {
        for (int firstHouse : HOUSE_KINDS) {
            for (int house = firstHouse; house < firstHouse + 9; house++) {
                if (emptyCells(house) > 4) {
                    for (int digit = 0; digit < 9; digit++) {
                        group[digit] = Incidence.inHouse(house, digit);
                    }
                    pairsInGroup(0);
                }
            }
        }
    }

    private void nakedPairs() {
        for (int firstHouse : HOUSE_KINDS) {
            for (int house = firstHouse; house < firstHouse + 9; house++) {
                for (int place = 0; place < 9; place++) {
                    group[place] = Incidence.cell(house, place);
                }
                pairsInGroup(BOX + house / 9);
            }
        }
    }

    private void pairsInGroup(int coverKind) {
        for (int second = 1; second < 9; second++) {
            if (Integer.bitCount(marks[group[second]]) == 2) {
                for (int first = 0; first < second; first++) {
                    pair(group[first], group[second], coverKind);
                }
            }
        }
    }

    private void wings(int firstLine, int coverKind) {
        for (int second = firstLine + 1; second < firstLine + 9; second++) {
            int twoPlaces = 0;
            for (int digit = 0; digit < 9; digit++) {
                twoPlaces |= Integer.bitCount(marks[Incidence.inHouse(second, digit)]) == 2 ? 1 << digit : 0;
            }
            for (int first = firstLine; first < second; first++) {
                for (int digits = twoPlaces; digits != 0; digits &= digits - 1) {
                    int digit = Integer.numberOfTrailingZeros(digits);
                    pair(Incidence.inHouse(first, digit), Incidence.inHouse(second, digit), coverKind);
                }
            }
        }
    }

    /** Two parallel truths, the second with two members, that may have them in the same places. */
    private void pair(int one, int other, int coverKind) {
        if (marks[one] != marks[other]) {
            return;
        }
        int count = 0;
        for (int rest = marks[one]; rest != 0; rest &= rest - 1) {
            int cover = Incidence.truth(Incidence.first(one, rest), coverKind);
            count = addOutsiders(count, cover, one, other);
        }
        if (count > 0) {
            Arrays.sort(victims, 0, count);
            ruleOut(count, Lemma.pattern(ALL_PLACES, one, other));
        }
    }

    /** Lists as victims the members of the cover that are in neither of two truths of one kind. */
    private int addOutsiders(int listed, int cover, int one, int other) {
        int kind = one / Incidence.CELLS;
        int count = listed;
        for (int rest = marks[cover]; rest != 0; rest &= rest - 1) {
            int member = Incidence.first(cover, rest);
            int home = Incidence.truth(member, kind);
            if (home != one && home != other) {
                victims[count++] = member;
            }
        }
        return count;
    }

    private void ruleOut(int count, Lemma lemma) {
        for (int i = 0; i < count; i++) {
            trace.addByLemma(victims[i], lemma);
        }
    }

    private int emptyCells(int house) {
        int places = 0;
        for (int digit = 0; digit < 9; digit++) {
            places |= marks[Incidence.inHouse(house, digit)];
        }
        return Integer.bitCount(places);
    }
}
