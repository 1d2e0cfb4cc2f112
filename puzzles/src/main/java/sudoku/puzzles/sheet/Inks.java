package sudoku.puzzles.sheet;

import sudoku.domain.step.Role;

/** The colours, which are those of the desktop's light theme where they stand for a role. */
final class Inks {
    static final int PAPER = 0xFFFFFF;
    static final int TEXT = 0x1B1F27;
    static final int QUIET = 0x646B78;
    static final int HAIRLINE = 0x9AA0AB;
    static final int ENTRY = 0x1F57B8;

    private Inks() {}

    static int of(Role role) {
        return switch (role) {
            case CAUSE -> 0xCF1F2E;
            case COVER -> 0x0A68B4;
            case EXCEPTION -> 0xA35200;
            case FIRST -> 0x00767A;
            case SECOND -> 0x4F46D6;
            case THIRD -> 0x667000;
            case ELIMINATION -> 0xAD1A9B;
            case PLACEMENT -> 0x187A33;
        };
    }

    /** The colour thinned with paper, to a strength from 0 to 1. */
    static int wash(int colour, double strength) {
        int washed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            washed |= (int) Math.round(255 - (255 - ((colour >> shift) & 255)) * strength) << shift;
        }
        return washed;
    }
}
