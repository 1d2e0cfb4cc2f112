package sudoku.swing.hint;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.GridLayout;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.border.CompoundBorder;
import javax.swing.border.MatteBorder;
import sudoku.application.port.in.Coach;
import sudoku.swing.theme.Look;
import sudoku.swing.theme.Palette;
import sudoku.swing.theme.Widgets;

/** How much of a hint has been given away: where, the technique, the reason. */
final class StageBar extends JPanel {
    private static final List<Coach.Stage> STAGES =
            List.of(Coach.Stage.WHERE, Coach.Stage.TECHNIQUE, Coach.Stage.REASON);

    private final Palette palette;
    private final List<JLabel> labels;

    StageBar(Look look) {
        super(new GridLayout(1, 0, UIScale.scale(4), 0));
        setOpaque(false);
        palette = look.palette();
        labels = Stream.of("stage.where", "stage.technique", "stage.reason")
                .map(key -> Widgets.label(look.text(key)))
                .toList();
        labels.forEach(this::add);
    }

    void display(Coach.Stage stage) {
        int reached = STAGES.indexOf(stage);
        setVisible(reached >= 0);
        for (int index = 0; index < labels.size(); index++) {
            JLabel label = labels.get(index);
            label.putClientProperty(FlatClientProperties.STYLE, index == reached ? "font: bold -1" : "font: -1");
            label.setForeground(index == reached ? palette.accent() : palette.pencil());
            label.setBorder(new CompoundBorder(
                    new MatteBorder(
                            UIScale.scale(3), 0, 0, 0, index <= reached ? palette.accent() : palette.thinLine()),
                    Widgets.padding(3, 0, 0)));
        }
    }
}
