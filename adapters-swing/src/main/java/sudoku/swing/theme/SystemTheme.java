package sudoku.swing.theme;

import java.awt.Toolkit;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** Whether the desktop is light or dark. Java cannot tell, so each system's own tool is asked. */
public final class SystemTheme {
    private SystemTheme() {}

    /** Light, if the system gives no answer in this time. */
    public static Palette palette(Duration patience) {
        String gtk = System.getenv("GTK_THEME") + " "
                + Toolkit.getDefaultToolkit().getDesktopProperty("gnome.Net/ThemeName");
        return palette(System.getProperty("os.name", ""), gtk, command -> output(command, patience));
    }

    static Palette palette(String system, String gtkTheme, Function<List<String>, String> tool) {
        boolean dark;
        if (system.startsWith("Mac")) {
            dark = saysDark(tool.apply(List.of("defaults", "read", "-g", "AppleInterfaceStyle")));
        } else if (system.startsWith("Windows")) {
            String key = "HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Themes\\Personalize";
            dark = tool.apply(List.of("reg", "query", key, "/v", "AppsUseLightTheme"))
                    .contains("0x0");
        } else {
            dark = saysDark(gtkTheme)
                    || saysDark(tool.apply(List.of("gsettings", "get", "org.gnome.desktop.interface", "color-scheme")));
        }
        return dark ? Palette.DARK : Palette.LIGHT;
    }

    private static boolean saysDark(String answer) {
        return answer.toLowerCase(Locale.ROOT).contains("dark");
    }

    /** What the command prints; nothing if it is missing or slow. */
    static String output(List<String> command, Duration patience) {
        try {
            Process process = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try (InputStream out = process.getInputStream()) {
                return process.waitFor(patience.toMillis(), TimeUnit.MILLISECONDS)
                        ? new String(out.readAllBytes(), StandardCharsets.UTF_8)
                        : "";
            } finally {
                process.destroy();
            }
        } catch (IOException e) {
            return "";
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return "";
        }
    }
}
