package sudoku.puzzles.format;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The values with keys in one object: a puzzle with its name, state and solution, or several puzzles by name. */
final class KeyedValues {
    private static final int MOST_HELD = 16;

    private final long line;
    private final Literals out;
    private final long foundBefore;
    private final Map<Label, Value> labelled = new EnumMap<>(Label.class);
    private final List<Member> grids = new ArrayList<>();
    private boolean many;

    private record Member(String key, Label label, Value.Grid grid) {}

    KeyedValues(long line, Literals out, long foundBefore) {
        this.line = line;
        this.out = out;
        this.foundBefore = foundBefore;
    }

    void add(String key, Value value) {
        Label label = Label.of(key);
        labelled.putIfAbsent(label, value);
        if (value instanceof Value.Grid grid && label != Label.SOLUTION && label != Label.ASIDE) {
            grids.add(new Member(key, label, grid));
            if (grids.size() > MOST_HELD) {
                many = true;
                report(grids.remove(0));
            }
        }
    }

    Value finish() {
        // Next to a good puzzle, a long number under some other key is not a bad one.
        if (grids.stream()
                .anyMatch(member ->
                        member.label() == Label.PUZZLE && member.grid().draft() != null)) {
            grids.removeIf(
                    member -> member.label() == Label.OTHER && member.grid().draft() == null);
        }
        List<Member> all = List.copyOf(grids);
        grids.removeIf(member -> all.stream().anyMatch(other -> isSolution(member, other)));
        joinState();
        many |= grids.size() > 1;
        grids.forEach(this::report);
        if (out.count() > foundBefore) {
            return new Value.Nothing();
        }
        if (labelled.get(Label.PUZZLE) instanceof Value.Scalar text && !Symbols.consistsOf(text.text(), "123456789")) {
            Refusal refusal = new Refusal("json.puzzle", Symbols.excerpt(text.text(), 30));
            out.report(new Value.Grid(null, refusal, text.text(), text.line()));
        } else if (labelled.get(Label.SOLUTION) instanceof Value.Grid) {
            out.report(new Value.Grid(null, new Refusal("solution.only"), "", line));
        }
        return labelled.get(Label.VALUE) instanceof Value.Scalar digit ? digit : new Value.Nothing();
    }

    @SuppressWarnings("ReferenceEquality") // Two members may be equal.
    private static boolean isSolution(Member member, Member other) {
        Draft full = member.grid().draft();
        Draft puzzle = other.grid().draft();
        return full != null
                && member.label() == Label.OTHER
                && member != other
                && (puzzle == null ? full.isFull() && other.label() == Label.PUZZLE : full.solves(puzzle));
    }

    private void joinState() {
        if (grids.size() != 2) {
            return;
        }
        int later = grids.get(0).label() == Label.STATE ? 0 : 1;
        Draft state = grids.get(later).grid().draft();
        Draft puzzle = grids.get(1 - later).grid().draft();
        if (state != null
                && puzzle != null
                && state.continues(puzzle)
                && (grids.get(later).label() == Label.STATE || puzzle.continues(state))) {
            state.playedFrom(puzzle);
            grids.remove(1 - later);
        }
    }

    private void report(Member member) {
        Value.Grid grid = member.grid();
        Draft draft = grid.draft();
        if (draft != null) {
            String name = labelled.get(Label.NAME) instanceof Value.Scalar text && text.quoted() ? text.text() : "";
            draft.named(many ? name + ' ' + member.key() : name);
            try {
                for (Label label : Extras.LABELS) {
                    if (!many && labelled.get(label) instanceof Value.Row list) {
                        Extras.apply(label, list.items(), draft);
                    } else if (!many && labelled.get(label) instanceof Value.Scalar words) {
                        Extras.apply(label, List.of(words.text().split(" +")), draft);
                    }
                }
            } catch (Refusal refusal) {
                grid = new Value.Grid(null, refusal, grid.excerpt(), grid.line());
            }
        }
        out.report(grid);
    }
}
