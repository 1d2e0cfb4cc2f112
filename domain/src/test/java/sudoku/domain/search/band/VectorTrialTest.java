package sudoku.domain.search.band;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The trial on a clock that only the contestants and the pretended work move. */
class VectorTrialTest implements VectorTrial.Contestants {
    private static final long MILLISECOND = 1_000_000;

    private long now;
    private final VectorTrial trial = new VectorTrial(() -> now);
    private boolean available = true;
    private int preparations;
    private int sweeps;
    private int coldSweeps = 500;

    @Test
    void aShortBatchNeverTouchesVectors() {
        work(VectorTrial.LONG_BATCH);
        assertThat(preparations).isZero();
    }

    @Test
    void vectorsWinAsSoonAsTheyAreCompiled() {
        work(2 * VectorTrial.LONG_BATCH);
        assertThat(trial.isWon()).isTrue();
        assertThat(sweeps).isEqualTo(coldSweeps + 1);
    }

    @Test
    void vectorsThatStaySlowAreNotUsedAndCostLittle() {
        coldSweeps = Integer.MAX_VALUE;
        long work = 100_000 * MILLISECOND;
        work(work);
        assertThat(trial.isWon()).isFalse();
        assertThat(now - work).isLessThan(work * 3 / 100);
    }

    @Test
    void aMissingModuleIsAskedForOnce() {
        available = false;
        work(5 * VectorTrial.LONG_BATCH);
        assertThat(trial.isWon()).isFalse();
        assertThat(preparations).isOne();
        assertThat(sweeps).isZero();
    }

    private void work(long nanos) {
        for (long done = 0; done < nanos; done += MILLISECOND) {
            now += MILLISECOND;
            trial.afterWork(MILLISECOND, this);
        }
    }

    @Override
    public boolean prepareVectors() {
        preparations++;
        return available;
    }

    @Override
    public void sweep() {
        now += sweeps++ < coldSweeps ? 150_000 : 1_000;
    }

    @Override
    public void fillEmptyGrid() {
        now += 8_000;
    }
}
