package sudoku.domain.technique.fish;

import sudoku.domain.technique.Finder;

/** The finders of the fish family. */
public final class FishFinders {
    private FishFinders() {}

    public static Finder of(String id) {
        return switch (id) {
            case "x-wing" -> new PlainFish(id, 2);
            case "swordfish" -> new PlainFish(id, 3);
            case "jellyfish" -> new PlainFish(id, 4);
            case "finned-x-wing" -> new FinnedFish(id, 2, false);
            case "finned-swordfish" -> new FinnedFish(id, 3, false);
            case "finned-jellyfish" -> new FinnedFish(id, 4, false);
            case "sashimi-x-wing" -> new FinnedFish(id, 2, true);
            case "sashimi-swordfish" -> new FinnedFish(id, 3, true);
            case "sashimi-jellyfish" -> new FinnedFish(id, 4, true);
            case "franken-fish" -> new ComplexFish(id, Fish.Shape.FRANKEN, 4);
            case "mutant-fish" -> new ComplexFish(id, Fish.Shape.MUTANT, 3);
            default -> throw new IllegalArgumentException("No finder for " + id);
        };
    }
}
