package sudoku.application.wording;

import java.util.List;

/** Sentences in lines. A pattern takes one line, a chain a line a link, a net an indented argument. */
public record Explanation(List<Line> lines) {
    public Explanation {
        lines = List.copyOf(lines);
    }

    /** A paragraph, indented by {@code depth} levels. */
    public record Line(int depth, List<Span> spans) {
        public Line {
            spans = List.copyOf(spans);
        }
    }

    /** The plain text, with two spaces for each level of depth. */
    public String text() {
        StringBuilder text = new StringBuilder(256);
        for (Line line : lines) {
            text.append(text.isEmpty() ? "" : "\n").append("  ".repeat(line.depth()));
            for (Span span : line.spans()) {
                text.append(span.text());
            }
        }
        return text.toString();
    }
}
