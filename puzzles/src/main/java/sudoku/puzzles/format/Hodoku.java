package sudoku.puzzles.format;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import sudoku.domain.grid.Candidate;
import sudoku.domain.grid.Cells;
import sudoku.domain.grid.Position;

/** HoDoKu's library line. */
final class Hodoku {
    private Hodoku() {}

    static Position read(String line) {
        String[] fields = line.split(":", -1);
        if (fields.length < 5) {
            throw new IllegalArgumentException(line);
        }
        List<Candidate> gone = new ArrayList<>();
        for (String triple : fields[4].split(" ", -1)) {
            if (triple.matches("[1-9]{3}")) {
                gone.add(
                        Candidate.of(Cells.at(triple.charAt(1) - '1', triple.charAt(2) - '1'), triple.charAt(0) - '0'));
            } else if (!triple.isEmpty()) {
                throw new IllegalArgumentException(triple);
            }
        }
        return Position.parse(fields[3]).eliminate(gone);
    }

    static String write(Position position) {
        StringJoiner gone = new StringJoiner(" ");
        for (Candidate mark : position.eliminated()) {
            gone.add("" + mark.digit() + (Cells.row(mark.cell()) + 1) + (Cells.column(mark.cell()) + 1));
        }
        return ":0000:x:" + position.toString().split(" ", 2)[0] + ':' + gone + "::";
    }
}
