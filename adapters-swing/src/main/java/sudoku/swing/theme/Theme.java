package sudoku.swing.theme;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import java.awt.Color;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import javax.swing.JComponent;
import sudoku.application.text.Language;

/** Dresses Swing's own components to match a {@link Look}. */
public final class Theme {
    private Theme() {}

    public static void install(Look look) {
        Palette palette = look.palette();
        Map<String, String> values = new HashMap<>();
        values.put("@background", hex(palette.window()));
        values.put("@foreground", hex(palette.ink()));
        values.put("@componentBackground", hex(palette.paper()));
        values.put("@menuBackground", hex(palette.paper()));
        values.put("@buttonBackground", hex(palette.tint(palette.ink(), palette == Palette.DARK ? .08 : 0)));
        values.put("@accentColor", palette == Palette.DARK ? "#3F6FCB" : hex(palette.accent()));
        values.put("Component.borderColor", hex(palette.thinLine()));
        values.put("Component.arc", "8");
        values.put("Button.arc", "10");
        values.put("Button.margin", "5,12,5,12");
        values.put("Button.minimumWidth", "0");
        values.put("Button.toolbar.margin", "6,6,6,6");
        values.put("Button.default.background", "@accentColor");
        values.put("Button.default.foreground", "#FFFFFF");
        values.put("Button.default.focusedBackground", "darken(@accentColor,6%)");
        values.put("Button.default.hoverBackground", "darken(@accentColor,6%)");
        values.put("Button.default.pressedBackground", "darken(@accentColor,12%)");
        values.put("MenuBar.background", "@background");
        values.put("MenuBar.borderColor", "@background");
        values.put("ScrollBar.thumbArc", "999");
        values.put("ScrollBar.thumbInsets", "2,2,2,2");
        values.put("ScrollBar.track", hex(palette.paper()));
        values.put("TabbedPane.background", hex(palette.paper()));
        values.put("TabbedPane.contentAreaColor", hex(palette.thinLine()));
        values.put("TabbedPane.tabHeight", "36");
        values.put("TabbedPane.tabInsets", "4,6,4,6");
        values.put("TabbedPane.tabSelectionArc", "999");
        FlatLaf.setGlobalExtraDefaults(values);
        FlatLaf.setPreferredFontFamily(look.language() == Language.JA ? Faces.japanese() : Faces.latin());
        JComponent.setDefaultLocale(Locale.forLanguageTag(look.language().code()));
        FlatLaf.setup(palette == Palette.DARK ? new FlatDarkLaf() : new FlatLightLaf());
    }

    private static String hex(Color colour) {
        return String.format("#%06X", colour.getRGB() & 0xFFFFFF);
    }
}
