package sudoku.application.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import sudoku.domain.generate.Generator;
import sudoku.domain.grid.Position;

/** The puzzles of a benchmark: a file whose lines begin with 81 cells, or by default our own minimal puzzles. */
final class Workload {
    private static final int OWN_PUZZLES = 2048;

    private Workload() {}

    static List<Position> of(String file) throws IOException {
        if (file.isEmpty()) {
            return LongStream.range(0, OWN_PUZZLES).mapToObj(Generator::minimal).toList();
        }
        return Files.readAllLines(Path.of(file)).stream()
                .map(line -> Position.parse(line.substring(0, 81).replace('0', '.')))
                .toList();
    }
}
