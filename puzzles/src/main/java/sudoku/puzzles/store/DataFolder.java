package sudoku.puzzles.store;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;

/** Where each platform expects a program's data. */
final class DataFolder {
    private DataFolder() {}

    static Path of(Map<String, String> environment, String osName, Path userHome) {
        String chosen = environment.getOrDefault("SUDOKU_HOME", "");
        if (!chosen.isEmpty()) {
            return Path.of(chosen);
        }
        String os = osName.toLowerCase(Locale.ROOT);
        if (os.startsWith("windows")) {
            String roaming = environment.getOrDefault("APPDATA", "");
            return (roaming.isEmpty() ? userHome.resolve("AppData/Roaming") : Path.of(roaming)).resolve("Sudoku");
        }
        // Java takes user.home from the password file, which a container may lack and HOME is meant to override.
        String variable = environment.getOrDefault("HOME", "");
        Path home = variable.isEmpty() ? userHome : Path.of(variable);
        if (os.startsWith("mac")) {
            return home.resolve("Library/Application Support/Sudoku");
        }
        Path xdg = Path.of(environment.getOrDefault("XDG_DATA_HOME", ""));
        return (xdg.isAbsolute() ? xdg : home.resolve(".local/share")).resolve("sudoku");
    }
}
