package sudoku.puzzles.sheet;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.fontbox.cff.CFFCIDFont;
import org.apache.fontbox.cff.CFFFont;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.GlyphData;
import org.apache.fontbox.ttf.OS2WindowsMetricsTable;
import org.apache.fontbox.ttf.OpenTypeFont;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.jspecify.annotations.Nullable;

/** One font: which characters it has, how wide they are, and their shapes. Lengths are shares of the size. */
final class Face {
    private static final int NO_SUBSET = OS2WindowsMetricsTable.FSTYPE_RESTRICTED
            | OS2WindowsMetricsTable.FSTYPE_NO_SUBSETTING
            | OS2WindowsMetricsTable.FSTYPE_BITMAP_ONLY;

    private final TrueTypeFont font;
    private final CmapLookup characters;
    private final double unit;
    private final @Nullable CFFFont postScript;

    Face(TrueTypeFont font) throws IOException {
        this.font = font;
        // Ligatures would make the drawn text narrower than it was measured.
        font.setEnableGsub(false);
        this.characters = font.getUnicodeCmapLookup();
        this.unit = 1.0 / font.getUnitsPerEm();
        this.postScript = font instanceof OpenTypeFont open && open.isPostScript()
                ? open.getCFF().getFont()
                : null;
        if (postScript == null && font.getGlyph() == null) {
            throw new IOException("The font has no outlines");
        }
    }

    TrueTypeFont font() {
        return font;
    }

    /** Whether a PDF can hold just the letters that it uses; PDFBox cannot do that for PostScript outlines. */
    boolean canBeSubset() throws IOException {
        return postScript == null
                && (font.getOS2Windows() == null || (font.getOS2Windows().getFsType() & NO_SUBSET) == 0);
    }

    boolean has(int character) {
        return characters.getGlyphId(character) != 0;
    }

    double width(int character) {
        try {
            return has(character) ? unit * font.getAdvanceWidth(characters.getGlyphId(character)) : 1;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The text as a shape that starts at {@code x} and stands on {@code y}. */
    Shape outline(String text, double x, double y, double size) {
        Path2D shape = new Path2D.Double();
        double left = x;
        for (int character : text.codePoints().toArray()) {
            AffineTransform place = new AffineTransform(size * unit, 0, 0, -size * unit, left, y);
            shape.append(glyph(characters.getGlyphId(character)).getPathIterator(place), false);
            left += size * width(character);
        }
        return shape;
    }

    private Shape glyph(int id) {
        try {
            if (postScript != null) {
                int code = postScript instanceof CFFCIDFont
                        ? postScript.getCharset().getCIDForGID(id)
                        : id;
                return postScript.getType2CharString(code).getPath();
            }
            GlyphData glyph = font.getGlyph().getGlyph(id);
            return glyph == null ? new Path2D.Double() : glyph.getPath();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
