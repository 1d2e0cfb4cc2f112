package sudoku.application.wording.script;

import static sudoku.domain.step.Role.CAUSE;
import static sudoku.domain.step.Role.COVER;
import static sudoku.domain.step.Role.ELIMINATION;
import static sudoku.domain.step.Role.EXCEPTION;

import java.util.ArrayList;
import java.util.List;
import sudoku.domain.grid.Candidate;
import sudoku.domain.grid.CellSet;
import sudoku.domain.grid.Digits;
import sudoku.domain.grid.Position;
import sudoku.domain.step.Link;
import sudoku.domain.step.Part;
import sudoku.domain.step.Step;

/** Deadly patterns: first why some cell must escape, then what follows from that. */
final class UniqueWording {
    private final Script s;
    private final Position position;
    private final Step step;
    private final CellSet pattern;
    private final List<Phrase> extraNames = new ArrayList<>();
    private CellSet escapes = CellSet.NONE;
    private int extras;

    private UniqueWording(Script s, Position position, Step step) {
        this.s = s;
        this.position = position;
        this.step = step;
        this.pattern = step.part("pattern").cells();
        for (Part part : step.parts("extras")) {
            int cell = part.cells().first();
            int digits = part.digits() & position.candidates(cell);
            escapes = escapes.with(cell);
            extras |= digits;
            extraNames.add(s.phrase("extra", s.and(s.digits(digits, EXCEPTION)), s.cell(cell, EXCEPTION)));
        }
    }

    static void write(Script s, Position position, Step step) {
        UniqueWording wording = new UniqueWording(s, position, step);
        wording.sayDanger();
        s.newLine(0);
        switch (step.variant()) {
            case "type-1" -> wording.oneCell();
            case "type-2", "type-5" -> wording.oneDigit();
            case "type-3" -> wording.subset();
            case "type-4" -> wording.lockedDigit();
            case "type-6" -> wording.diagonal();
            default -> wording.hidden();
        }
    }

    private void sayDanger() {
        if (step.technique().equals("bug")) {
            s.say("danger.bug", s.and(extraNames));
            return;
        }
        List<Phrase> entries = new ArrayList<>();
        for (int cell : pattern.and(position.filled()).toArray()) {
            entries.add(s.phrase("entry", s.cell(cell, CAUSE), s.digit(position.digit(cell), CAUSE)));
        }
        if (!entries.isEmpty()) {
            s.say("entries", s.and(entries));
        }
        s.say("danger", s.and(s.cells(pattern, CAUSE)), s.and(s.digits(pair(), CAUSE)));
    }

    private void oneCell() {
        s.say("type-1", s.cell(escapes.first(), EXCEPTION), s.or(s.digits(extras, EXCEPTION)), s.conclusion(step));
    }

    private void oneDigit() {
        s.say("type-2", s.or(s.cells(escapes, EXCEPTION)), s.digit(Digits.first(extras), EXCEPTION));
        Reasons.saySeesAll(s, step, escapes.size());
    }

    private void subset() {
        Part partners = step.part("partners");
        s.say("type-3.escape", s.or(s.cells(escapes, EXCEPTION)), s.or(s.digits(extras, EXCEPTION)));
        s.say(
                "type-3",
                s.and(s.cells(partners.cells(), partners.role())),
                s.or(s.digits(position.candidates(partners.cells()), partners.role())),
                s.number(Digits.count(partners.digits())),
                s.house(step.part("house").houses().get(0), COVER),
                s.and(s.digits(partners.digits(), partners.role())),
                s.conclusion(step));
    }

    private void lockedDigit() {
        s.say("escapes", s.and(s.cells(escapes, EXCEPTION)));
        Reasons.sayPlaces(s, position, step);
        Part confined = step.part("confined");
        s.say("type-4", s.digit(Digits.first(confined.digits()), confined.role()), s.conclusion(step));
    }

    private void diagonal() {
        int digit = step.truths().get(0).digit();
        Reasons.sayPlaces(s, position, step);
        s.say(
                "type-6",
                s.or(s.cells(escapes, ELIMINATION)),
                s.digit(digit, ELIMINATION),
                s.and(s.cells(pattern.minus(escapes), CAUSE)),
                s.digit(Digits.first(pair() & ~Digits.of(digit)), CAUSE));
        s.say("trapped", s.conclusion(step));
    }

    private void hidden() {
        Candidate supposed = step.eliminations().get(0);
        Part confined = step.part("confined");
        CellSet sides = CellSet.NONE;
        for (Link link : step.links()) {
            sides = sides.or(link.to().cells());
        }
        Reasons.sayPlaces(s, position, step);
        s.say(
                "hidden",
                s.cell(supposed.cell(), ELIMINATION),
                s.digit(supposed.digit(), ELIMINATION),
                s.and(s.cells(sides, confined.role())),
                s.digit(Digits.first(confined.digits()), confined.role()),
                s.cell(pattern.minus(sides).without(supposed.cell()).first(), CAUSE));
        s.say("trapped", s.conclusion(step));
    }

    /** The two digits of a rectangle or loop. */
    private int pair() {
        return step.deadly().values().iterator().next();
    }
}
