package sudoku.swing.window;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.util.List;
import java.util.Optional;
import javax.swing.JPanel;
import sudoku.swing.theme.Callout;
import sudoku.swing.theme.Column;
import sudoku.swing.theme.Look;
import sudoku.swing.theme.Row;
import sudoku.swing.theme.Widgets;
import sudoku.swing.work.Notice;

/** The notices, which take their room from the side panel so that the board never moves. */
final class NoticeStack extends JPanel {
    private final Desk desk;
    private final Column cards = Column.of(6).padded(6, 8, 8);
    private List<Object> shown = List.of();

    NoticeStack(Desk desk) {
        super(new BorderLayout());
        setOpaque(false);
        setName("notices");
        this.desk = desk;
        add(Widgets.scrolling(cards));
    }

    void refresh() {
        Look look = desk.look();
        Optional<String> unsaved = desk.session().saveTrouble().map(look::text);
        List<Object> state =
                List.of(unsaved, desk.session().isPreparing(), desk.notices().all());
        if (state.equals(shown)) {
            return;
        }
        shown = state;
        cards.removeAll();
        unsaved.ifPresent(why -> cards.add(Callout.warning(look, why)));
        if (desk.session().isPreparing()) {
            cards.add(Callout.info(look, look.text("new.preparing"))
                    .with(Row.of(Widgets.link(look, look.text("cancel"), desk.session()::cancel))));
        }
        desk.notices().all().forEach(notice -> cards.add(card(notice)));
        cards.revalidate();
        revalidate();
        repaint();
    }

    private Callout card(Notice notice) {
        Look look = desk.look();
        String text = look.text(notice.text());
        Row links = Row.of();
        notice.offer()
                .ifPresent(offer -> links.add(Widgets.link(look, look.text(offer.words()), () -> {
                            desk.notices().remove(notice);
                            offer.action().run();
                        }))
                        .setName("offer"));
        if (notice.kind() == Notice.Kind.TROUBLE) {
            links.add(
                    Widgets.link(look, look.text("close"), () -> desk.notices().remove(notice)));
        }
        return (notice.kind() == Notice.Kind.TROUBLE ? Callout.warning(look, text) : Callout.info(look, text))
                .with(links);
    }

    @Override
    public Dimension getPreferredSize() {
        cards.setSize(getWidth(), cards.getHeight());
        return new Dimension(
                getWidth(),
                Math.min(cards.getPreferredSize().height, getParent().getHeight() / 2));
    }
}
