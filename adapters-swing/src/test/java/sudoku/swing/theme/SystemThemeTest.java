package sudoku.swing.theme;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SystemThemeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Mac OS X   | ""           | defaults  | Dark                             | DARK
            Mac OS X   | ""           | defaults  | ""                               | LIGHT
            Windows 11 | ""           | reg       | AppsUseLightTheme REG_DWORD 0x0  | DARK
            Windows 11 | ""           | reg       | AppsUseLightTheme REG_DWORD 0x1  | LIGHT
            Linux      | Adwaita      | gsettings | 'prefer-dark'                    | DARK
            Linux      | Adwaita      | gsettings | 'default'                        | LIGHT
            Linux      | Breeze-Dark  | gsettings | ""                               | DARK
            """)
    void readsEachSystemsAnswer(String system, String gtk, String tool, String answer, Palette expected) {
        assertThat(SystemTheme.palette(system, gtk, command -> command.get(0).equals(tool) ? answer : ""))
                .isEqualTo(expected);
    }

    @Test
    void aMissingToolSaysNothing() {
        assertThat(SystemTheme.output(List.of("sudoku-no-such-tool"), Duration.ofSeconds(1)))
                .isEmpty();
    }
}
