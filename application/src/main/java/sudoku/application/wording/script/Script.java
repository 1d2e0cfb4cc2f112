package sudoku.application.wording.script;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sudoku.application.text.Bundle;
import sudoku.application.text.Language;
import sudoku.application.wording.Explanation;
import sudoku.application.wording.Span;
import sudoku.domain.grid.Candidate;
import sudoku.domain.grid.CellSet;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.Digits;
import sudoku.domain.grid.House;
import sudoku.domain.step.Role;
import sudoku.domain.step.Step;

/**
 * An explanation being written. Templates come from a family's bundle, or else the common one: {@code {0}} is a
 * phrase, and {@code {0|is|are}} picks a word by whether that phrase names one thing or several.
 */
public final class Script {
    public static final Bundle COMMON = Bundle.of(Script.class, "common");

    private final Language language;
    private final Bundle texts;
    private final List<Explanation.Line> lines = new ArrayList<>();
    private final List<Span> line = new ArrayList<>();
    private int depth;

    Script(Language language, Bundle texts) {
        this.language = language;
        this.texts = texts;
    }

    /** Adds a sentence to the current line; a first word such as "row" gets its capital. */
    Script say(String key, Phrase... phrases) {
        if (!line.isEmpty() && language == Language.EN) {
            line.add(Span.plain(" "));
        }
        int start = line.size();
        fill(key, phrases, line);
        Span first = line.get(start);
        String text = first.text();
        if (text.length() > 1 && Character.isLowerCase(text.charAt(0)) && !Character.isDigit(text.charAt(1))) {
            String capital = Character.toUpperCase(text.charAt(0)) + text.substring(1);
            line.set(start, new Span(capital, first.cells(), first.digit(), first.role()));
        }
        return this;
    }

    /** Ends the current line, if it has begun, and starts one at this depth. */
    Script newLine(int nextDepth) {
        if (!line.isEmpty()) {
            lines.add(new Explanation.Line(depth, line));
            line.clear();
        }
        depth = nextDepth;
        return this;
    }

    Explanation finish() {
        newLine(0);
        return new Explanation(lines);
    }

    /** A filled template, to stand inside another. */
    Phrase phrase(String key, Phrase... phrases) {
        List<Span> spans = new ArrayList<>();
        fill(key, phrases, spans);
        return new Phrase(spans, 1);
    }

    private void fill(String key, Phrase[] phrases, List<Span> out) {
        String template = (texts.has(key) ? texts : COMMON).template(language, key);
        int at = 0;
        for (int open = template.indexOf('{'); open >= 0; open = template.indexOf('{', at)) {
            if (open > at) {
                out.add(Span.plain(template.substring(at, open)));
            }
            int close = template.indexOf('}', open);
            Phrase phrase = phrases[template.charAt(open + 1) - '0'];
            if (close == open + 2) {
                out.addAll(phrase.spans());
            } else {
                int bar = template.indexOf('|', open + 3);
                out.add(Span.plain(
                        phrase.count() == 1 ? template.substring(open + 3, bar) : template.substring(bar + 1, close)));
            }
            at = close + 1;
        }
        if (at < template.length()) {
            out.add(Span.plain(template.substring(at)));
        }
    }

    /** "a, b and c" */
    Phrase and(List<Phrase> items) {
        return join(items, "list.and");
    }

    /** "a, b or c" */
    Phrase or(List<Phrase> items) {
        return join(items, "list.or");
    }

    /** Clauses: "a; b" */
    Phrase clauses(List<Phrase> items) {
        return join(items, "list.clause", "list.clause");
    }

    private Phrase join(List<Phrase> items, String lastKey) {
        return join(items, "list.comma", items.size() > 2 ? lastKey + ".many" : lastKey);
    }

    private Phrase join(List<Phrase> items, String key, String lastKey) {
        if (items.size() == 1) {
            return items.get(0);
        }
        List<Span> spans = new ArrayList<>();
        for (int i = 0; i < items.size(); i++) {
            if (i > 0) {
                spans.add(Span.plain(COMMON.template(language, i == items.size() - 1 ? lastKey : key)));
            }
            spans.addAll(items.get(i).spans());
        }
        return new Phrase(spans, items.size());
    }

    Phrase cell(int cell, Role role) {
        return Phrase.of(new Span(Cells.name(cell), CellSet.of(cell), 0, Optional.of(role)));
    }

    /** The cells one by one, to join with {@link #and} or {@link #or}. */
    List<Phrase> cells(CellSet cells, Role role) {
        List<Phrase> items = new ArrayList<>();
        for (int cell : cells.toArray()) {
            items.add(cell(cell, role));
        }
        return items;
    }

    Phrase digit(int digit, Role role) {
        return Phrase.of(new Span(Integer.toString(digit), CellSet.NONE, digit, Optional.of(role)));
    }

    /** "a 7", "an 8" */
    Phrase aDigit(int digit, Role role) {
        return phrase(digit == 8 ? "digit.an" : "digit.a", digit(digit, role));
    }

    List<Phrase> digits(int digits, Role role) {
        List<Phrase> items = new ArrayList<>();
        for (int digit : Digits.toArray(digits)) {
            items.add(digit(digit, role));
        }
        return items;
    }

    /** "row 4" */
    Phrase house(House house, Role role) {
        String name = COMMON.text(language, "house." + house.kind(), house.number());
        return Phrase.of(new Span(name, house.cells(), 0, Optional.of(role)));
    }

    List<Phrase> houses(List<House> houses, Role role) {
        List<Phrase> items = new ArrayList<>();
        for (House house : houses) {
            items.add(house(house, role));
        }
        return items;
    }

    /** "two", up to nine. */
    Phrase number(int count) {
        String word = count >= 1 && count <= 9 ? COMMON.template(language, "number." + count) : Integer.toString(count);
        return new Phrase(List.of(Span.plain(word)), count);
    }

    /** "r1c2 is 3" */
    Phrase is(Candidate candidate, Role role) {
        return phrase("is", cell(candidate.cell(), role), digit(candidate.digit(), role));
    }

    /** The step's conclusions as a clause: "r1c2 and r1c3 cannot be 4 or 5; r2c2 must be 7". */
    Phrase conclusion(Step step) {
        List<Phrase> clauses = new ArrayList<>();
        for (Candidate placed : step.placements()) {
            clauses.add(phrase("must", cell(placed.cell(), Role.PLACEMENT), digit(placed.digit(), Role.PLACEMENT)));
        }
        if (!step.eliminations().isEmpty()) {
            clauses.add(cannot(step.eliminations(), Role.ELIMINATION));
        }
        return clauses(clauses);
    }

    /** "r1c2 and r1c3 cannot be 4 or 5" */
    Phrase cannot(List<Candidate> gone, Role role) {
        Map<Integer, Integer> digitsByCell = new LinkedHashMap<>();
        for (Candidate candidate : gone) {
            digitsByCell.put(
                    candidate.cell(), digitsByCell.getOrDefault(candidate.cell(), 0) | Digits.of(candidate.digit()));
        }
        Map<Integer, CellSet> cellsByDigits = new LinkedHashMap<>();
        for (Map.Entry<Integer, Integer> entry : digitsByCell.entrySet()) {
            cellsByDigits.put(
                    entry.getValue(),
                    cellsByDigits.getOrDefault(entry.getValue(), CellSet.NONE).with(entry.getKey()));
        }
        List<Phrase> clauses = new ArrayList<>();
        for (Map.Entry<Integer, CellSet> entry : cellsByDigits.entrySet()) {
            Phrase digits = join(digits(entry.getKey(), role), "list.nor");
            clauses.add(phrase("cannot", and(cells(entry.getValue(), role)), digits));
        }
        return clauses(clauses);
    }
}
