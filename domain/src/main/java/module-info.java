/** The rules of Sudoku, and solving by search and by logic. Only the exported packages are promised. */
module sudoku.domain {
    requires static transitive org.jspecify;

    exports sudoku.domain.generate;
    exports sudoku.domain.grid;
    exports sudoku.domain.logic;
    exports sudoku.domain.proof;
    exports sudoku.domain.rating;
    exports sudoku.domain.search;
    exports sudoku.domain.step;
}
