package sudoku.swing.hint;

import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.border.LineBorder;
import sudoku.application.port.in.Coach;
import sudoku.domain.step.StepAt;
import sudoku.swing.theme.Column;
import sudoku.swing.theme.Lines;
import sudoku.swing.theme.Look;
import sudoku.swing.theme.Prose;
import sudoku.swing.theme.Symbol;
import sudoku.swing.theme.Widgets;

/** The way from step to step: back and next, and for a long walk the list of all steps. */
final class StepWalker {
    private final Look look;
    private final Coach coach;
    private final Prose title;
    private final JLabel place;
    private final JButton back;
    private final JButton next;
    private final JPanel arrows;
    private final Lines<StepAt> list;
    private final JScrollPane scroller;
    private final Column view;
    private boolean refreshing;

    StepWalker(Look look, Coach coach) {
        this.look = look;
        this.coach = coach;
        title = new Prose(look).strong();
        place = Widgets.quiet(look, "");
        back = Widgets.tool(
                Symbol.BACK, look.text("command.previous-step"), () -> coach.showStep(coach.stepIndex() - 1));
        next = Widgets.tool(Symbol.NEXT, look.text("command.next-step"), () -> coach.showStep(coach.stepIndex() + 1));
        arrows = Widgets.group(back, place, next);
        list = new Lines<>(
                look,
                look.text("steps"),
                at -> new Lines.Words("", look.techniqueOf(at.step()), StepWords.outcome(at.step())));
        list.addListSelectionListener(event -> {
            if (!refreshing && list.getSelectedIndex() >= 0) {
                coach.showStep(list.getSelectedIndex());
            }
        });
        scroller = Widgets.scrolling(list);
        scroller.setBorder(new LineBorder(look.palette().thinLine()));
        view = Column.of(8, scroller, Widgets.line(title, arrows));
    }

    JComponent view() {
        return view;
    }

    /** Follows the coach, with a list of at most this many lines. */
    void refresh(int rows) {
        List<StepAt> steps = coach.steps();
        view.setVisible(!steps.isEmpty());
        if (steps.isEmpty()) {
            return;
        }
        int index = coach.stepIndex();
        title.setText(look.techniqueOf(steps.get(index).step()));
        place.setText((index + 1) + " / " + steps.size());
        arrows.setVisible(steps.size() > 1);
        back.setEnabled(index > 0);
        next.setEnabled(index < steps.size() - 1);
        scroller.setVisible(coach.stage() == Coach.Stage.PATH || coach.stage() == Coach.Stage.ALL_STEPS);
        refreshing = true;
        list.setItems(steps);
        list.setVisibleRowCount(Math.min(rows, steps.size()));
        list.reveal(index);
        refreshing = false;
    }
}
