/** Use cases, ports, the game and the wording of explanations. Only the exported packages are promised. */
module sudoku.application {
    requires transitive sudoku.domain;
    requires org.slf4j;

    exports sudoku.application.game;
    exports sudoku.application.port.in;
    exports sudoku.application.port.out;
    exports sudoku.application.print;
    exports sudoku.application.puzzle;
    exports sudoku.application.service;
    exports sudoku.application.text;
    exports sudoku.application.wording;
}
