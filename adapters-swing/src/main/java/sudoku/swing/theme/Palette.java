package sudoku.swing.theme;

import com.formdev.flatlaf.util.ColorFunctions;
import java.awt.Color;
import sudoku.domain.step.Role;

/** The colours of one theme. Board and text both take a role's colour from here. */
public enum Palette {
    LIGHT,
    DARK;

    /** The window behind the board. */
    public Color window() {
        return pick(0xF3F4F7, 0x1D1F25);
    }

    /** The board, and the panel beside it. */
    public Color paper() {
        return pick(0xFFFFFF, 0x282B33);
    }

    public Color ink() {
        return pick(0x1C2130, 0xECEEF3);
    }

    /** Notes, coordinates and secondary text. */
    public Color pencil() {
        return pick(0x5C6478, 0xA6ADBD);
    }

    public Color thinLine() {
        return pick(0xD3D7E0, 0x414652);
    }

    public Color thickLine() {
        return pick(0x4A5268, 0x8B93A6);
    }

    /** Entries, the selection and the main button. */
    public Color accent() {
        return pick(0x2359C9, 0x86B1FF);
    }

    /** Behind the chosen digit. */
    public Color highlight() {
        return pick(0xFFE08A, 0x66551F);
    }

    public Color error() {
        return pick(0xC81E1E, 0xFF8A80);
    }

    public Color success() {
        return pick(0x157A3A, 0x62D68B);
    }

    public Color of(Role role) {
        return switch (role) {
            case CAUSE -> error();
            case COVER -> pick(0x0A68B4, 0x66BDF7);
            case EXCEPTION -> pick(0xA35200, 0xFFB85C);
            case FIRST -> pick(0x00767A, 0x4FD6D2);
            case SECOND -> pick(0x4F46D6, 0xADA8FF);
            case THIRD -> pick(0x667000, 0xCBD657);
            case ELIMINATION -> pick(0xAD1A9B, 0xF58FE6);
            case PLACEMENT -> success();
        };
    }

    /** One of the player's own colours, counted from 1. */
    public Color crayon(int colour) {
        int[] crayons = {0xF0A020, 0x35B36B, 0x3D9BF0, 0xEE6A9A, 0x9670EE, 0x8A94A3};
        return new Color(crayons[(colour - 1) % crayons.length]);
    }

    /** The colour as a wash over whatever lies beneath. */
    public static Color wash(Color colour, double strength) {
        return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int) Math.round(255 * strength));
    }

    /** The opaque colour of a wash on the paper. */
    public Color tint(Color colour, double strength) {
        return ColorFunctions.mix(colour, paper(), (float) strength);
    }

    private Color pick(int light, int dark) {
        return new Color(this == LIGHT ? light : dark);
    }
}
