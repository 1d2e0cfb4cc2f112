package sudoku.puzzles.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import sudoku.application.text.Language;
import sudoku.application.text.UserException;

class UserFilesTest {
    @Test
    void aFailureHalfwayLeavesTheOldFileAndNoLitter(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.txt"), "old");
        assertThatThrownBy(() -> UserFiles.write(file, out -> {
                    out.write(new byte[200_000]);
                    throw new IOException("the disk is full");
                }))
                .isInstanceOf(UserException.class)
                .hasMessageContainingAll("a.txt", "the disk is full");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a.txt");
    }

    @Test
    void aFolderInTheWayOrMissingIsNamed(@TempDir Path folder) {
        assertThatThrownBy(() -> UserFiles.write(folder, out -> {})).hasMessageContaining("it is a folder");
        assertThatThrownBy(() -> UserFiles.write(folder.resolve("no/a"), out -> {}))
                .hasMessageContaining("folder does not exist");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkAndPermissionsStay(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.txt"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);
        UserFiles.write(link, out -> out.write('n'));
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("n");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    void aFailureWithNoMessageIsNamedByItsKind() {
        assertThat(UserFiles.cannotRead(Path.of("a.sdk"), new EOFException()).in(Language.EN))
                .contains("EOFException")
                .doesNotContain("null");
    }
}
