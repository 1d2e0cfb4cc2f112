package sudoku.domain.technique.implication;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps the preferred arguments of a search, and tells it which ones are not worth building. */
interface Contest {
    /** The rank that any argument must beat. */
    long bar();

    /** The rank that an argument for this literal must beat. */
    long bar(int literal);

    void enter(Deduction deduction);

    /** Keeps the one argument that the scale would play. */
    final class Overall implements Contest {
        private @Nullable Deduction winner;
        private long bar = Rank.NONE;

        @Override
        public long bar() {
            return bar;
        }

        @Override
        public long bar(int literal) {
            return bar;
        }

        @Override
        public void enter(Deduction deduction) {
            if (deduction.rank() < bar) {
                winner = deduction;
                bar = deduction.rank();
            }
        }

        Optional<Deduction> winner() {
            return Optional.ofNullable(winner);
        }
    }
}
