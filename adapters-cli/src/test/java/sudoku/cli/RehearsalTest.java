package sudoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RehearsalTest {
    /** The launcher hides the rehearsal's output, so a command that was renamed would only make every start slower. */
    @Test
    void everyRehearsedCommandSucceeds() {
        assertThat(Rehearsal.COMMANDS)
                .isNotEmpty()
                .allSatisfy(command ->
                        assertThat(Rehearsal.run(command)).as(command).isZero());
    }
}
