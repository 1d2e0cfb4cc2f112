package sudoku.cli.command;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.application.text.UserException;
import sudoku.cli.framework.Call;
import sudoku.cli.framework.Option;
import sudoku.domain.generate.Order;
import sudoku.domain.generate.Symmetry;
import sudoku.domain.logic.Technique;
import sudoku.domain.rating.Level;

/** The options of {@code generate} that say what kind of puzzle is wanted. */
final class GenerateOptions {
    static final Option LEVEL =
            Option.choice("level", Arrays.stream(Level.values()).map(Level::id).toArray(String[]::new));
    static final Option RATING = Option.text("rating", "LOW-HIGH");
    static final Option TECHNIQUE = Option.choice(
            "technique", "ID", Technique.ladder().stream().map(Technique::id).toList());
    static final Option PRACTICE = Option.flag("practice");
    static final Option SYMMETRY = Option.choice(
            "symmetry", Arrays.stream(Symmetry.values()).map(Symmetry::id).toArray(String[]::new));
    static final Option MINIMAL = Option.flag("minimal");

    private static final Pattern RANGE = Pattern.compile("(\\d\\d?(?:\\.\\d)?)?(-)?(\\d\\d?(?:\\.\\d)?)?");

    private GenerateOptions() {}

    static Order order(Call call) {
        Order order = Order.ANY.withSymmetry(
                call.text(SYMMETRY).flatMap(Symmetry::find).orElse(Symmetry.NONE));
        order = call.has(MINIMAL) ? order.minimal() : order;
        order = call.text(LEVEL).flatMap(Level::find).map(order::atLevel).orElse(order);
        if (call.has(RATING)) {
            order = rated(order, call.text(RATING).orElseThrow());
        }
        Optional<Technique> technique = call.text(TECHNIQUE).map(Technique::of);
        if (call.has(PRACTICE)) {
            return order.practising(
                    technique.orElseThrow(() -> new UserException(GenerateCommand.TEXTS.message("error.practice"))));
        }
        return technique.map(order::using).orElse(order);
    }

    /** Reads {@code 2.6-3.4}, {@code 7.2}, {@code 9-} or {@code -3}. */
    private static Order rated(Order order, String text) {
        Matcher range = RANGE.matcher(text);
        if (range.matches() && (range.group(2) == null ? range.group(3) == null : text.length() > 1)) {
            int low = range.group(1) == null ? 0 : tenths(range.group(1));
            int high =
                    range.group(3) != null ? tenths(range.group(3)) : range.group(2) == null ? low : Integer.MAX_VALUE;
            if (low <= high && high > 0) {
                return order.ratedBetween(low, high);
            }
        }
        throw new UserException(GenerateCommand.TEXTS.message("error.rating", text));
    }

    private static int tenths(String number) {
        return (int) Math.round(10 * Double.parseDouble(number));
    }
}
