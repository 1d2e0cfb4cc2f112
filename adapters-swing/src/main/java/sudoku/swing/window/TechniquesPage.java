package sudoku.swing.window;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.swing.Box;
import javax.swing.JCheckBox;
import sudoku.application.port.in.Settings;
import sudoku.application.wording.Wording;
import sudoku.domain.logic.Technique;
import sudoku.swing.theme.Column;
import sudoku.swing.theme.Look;
import sudoku.swing.theme.Prose;
import sudoku.swing.theme.Widgets;

/** Which techniques hints may use. */
final class TechniquesPage {
    private TechniquesPage() {}

    static Column of(Desk desk) {
        Look look = desk.look();
        Column page = Column.of(2, Prose.of(look, look.text("techniques.text")).quiet());
        Map<String, List<Technique>> families = Technique.ladder().stream()
                .filter(technique -> !technique.isSingle())
                .collect(Collectors.groupingBy(Technique::family, LinkedHashMap::new, Collectors.toList()));
        families.values().forEach(family -> addFamily(desk, page, family));
        return page;
    }

    private static void addFamily(Desk desk, Column page, List<Technique> family) {
        Wording wording = desk.look().wording();
        Settings settings = desk.ports().settings();
        List<JCheckBox> boxes = family.stream()
                .map(technique -> Widgets.check(
                        wording.name(technique),
                        settings.allows(technique),
                        on -> desk.session().allow(technique, on)))
                .toList();
        JCheckBox all = Widgets.check(
                wording.familyName(family.get(0)),
                family.stream().allMatch(settings::allows),
                on -> boxes.stream().filter(box -> box.isSelected() != on).forEach(box -> box.doClick(0)));
        all.putClientProperty(FlatClientProperties.STYLE, "font: bold");
        boxes.forEach(box ->
                box.addItemListener(event -> all.setSelected(boxes.stream().allMatch(JCheckBox::isSelected))));
        page.add(Box.createVerticalStrut(UIScale.scale(8)));
        page.add(all);
        page.add(Column.of(2, boxes.toArray(Component[]::new)).padded(0, 20, 0));
    }
}
