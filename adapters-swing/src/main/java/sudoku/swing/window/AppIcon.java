package sudoku.swing.window;

import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.Stream;
import sudoku.swing.theme.Palette;
import sudoku.swing.theme.Pen;

/** The window's icon: one box of a board. The packages' icons, in adapters-cli/src/assembly/icons, are the same picture. */
final class AppIcon {
    private AppIcon() {}

    static List<Image> images() {
        return Stream.of(16, 32, 64, 128, 256).map(AppIcon::image).toList();
    }

    private static Image image(int size) {
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = image.createGraphics();
        g.scale(size / 32.0, size / 32.0);
        Pen pen = new Pen(g);
        Palette palette = Palette.LIGHT;
        pen.fill(new RoundRectangle2D.Double(0, 0, 32, 32, 8, 8), palette.accent());
        for (int place = 0; place < 9; place++) {
            int row = place / 3;
            pen.fill(
                    new RoundRectangle2D.Double(3 + place % 3 * 9, 3 + row * 9, 8, 8, 2, 2),
                    place == 4 ? palette.highlight() : Palette.wash(palette.paper(), place % 2 == 0 ? .5 : 1));
        }
        g.dispose();
        return image;
    }
}
