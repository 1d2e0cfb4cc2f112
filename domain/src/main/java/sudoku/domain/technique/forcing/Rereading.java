package sudoku.domain.technique.forcing;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.domain.grid.Candidate;
import sudoku.domain.step.Argument;
import sudoku.domain.step.Argument.Inference;
import sudoku.domain.step.Truth;
import sudoku.domain.technique.forcing.Reason.Kind;

/**
 * Goes through a nested argument in the order of its text. An inner argument may have been found before outer lines
 * that now stand above it, and would then prove again what the reader knows, or go on past a contradiction.
 */
final class Rereading {
    private final Web web;
    private final int level;
    private final @Nullable Reason[] removedBy;
    private final boolean[] isTrue;
    private boolean shortened;

    private Rereading(Web web, int level, @Nullable Reason[] removedBy, boolean[] isTrue) {
        this.web = web;
        this.level = level;
        this.removedBy = removedBy;
        this.isTrue = isTrue;
    }

    /** The argument without any line that is settled by the time it is read. */
    static Argument tidy(Web web, Argument argument) {
        Argument current = argument;
        while (true) {
            Rereading reading = new Rereading(web, 1, new Reason[Candidate.COUNT], new boolean[Candidate.COUNT]);
            Reason contradiction = reading.suppose(current);
            if (!reading.shortened) {
                return current;
            }
            current = ArgumentWriter.write(web, current.supposed().index(), contradiction);
        }
    }

    private Reason suppose(Argument argument) {
        makeTrue(new Reason(Kind.SUPPOSED, argument.supposed().index(), 0, List.of(), level));
        return follow(argument);
    }

    private Reason follow(Argument argument) {
        for (Inference inference : argument.inferences()) {
            Reason contradiction = read(inference);
            if (contradiction != null) {
                shortened = true;
                return contradiction;
            }
        }
        return reason(Kind.EMPTIED, 0, argument.emptied());
    }

    /** Returns the contradiction, if this line already meets one. */
    private @Nullable Reason read(Inference inference) {
        if (inference instanceof Argument.Forced forced) {
            return force(forced.candidate().index(), forced.truth());
        }
        return inference instanceof Argument.Locked lock
                ? lock(lock)
                : refute(((Argument.Refuted) inference).argument());
    }

    private @Nullable Reason force(int candidate, Optional<Truth> truth) {
        if (removedBy[candidate] != null) {
            return reason(Kind.EMPTIED, 0, truth);
        }
        if (isTrue[candidate]) {
            shortened = true;
        } else {
            makeTrue(reason(Kind.FORCED, candidate, truth));
        }
        return null;
    }

    private @Nullable Reason lock(Argument.Locked lock) {
        for (Candidate removed : lock.removed()) {
            if (isTrue[removed.index()]) {
                return reason(Kind.EMPTIED, 0, Optional.of(lock.truth()));
            }
            if (removedBy[removed.index()] != null) {
                shortened = true;
            } else {
                removedBy[removed.index()] = reason(Kind.LOCKED, removed.index(), Optional.of(lock.truth()));
            }
        }
        return null;
    }

    private @Nullable Reason refute(Argument argument) {
        int supposed = argument.supposed().index();
        if (isTrue[supposed]) {
            return follow(argument);
        }
        if (removedBy[supposed] != null) {
            shortened = true;
        } else {
            Rereading inner = new Rereading(web, level + 1, removedBy.clone(), isTrue.clone());
            removedBy[supposed] = new Reason(Kind.REFUTED, supposed, 0, List.of(inner.suppose(argument)), level);
            shortened |= inner.shortened;
        }
        return null;
    }

    private void makeTrue(Reason reason) {
        isTrue[reason.candidate] = true;
        for (int rival : web.rivals[reason.candidate]) {
            if (removedBy[rival] == null) {
                removedBy[rival] = reason;
            }
        }
    }

    private Reason reason(Kind kind, int candidate, Optional<Truth> truth) {
        int index = truth.map(Truth::index).orElse(Web.ESCAPE);
        return new Reason(kind, candidate, index, web.causes(index, removedBy), level);
    }
}
