package sudoku.domain.technique.link;

/**
 * What a technique asks of its chains.
 *
 * @param weave the links that it may use; where those include groups, it must use a group or a set
 * @param fewestLinks the fewest strong links
 * @param mostLinks the most strong links
 * @param taughtSize the most truths that a hint may have
 */
public record ChainShape(Weave weave, int fewestLinks, int mostLinks, int taughtSize) {
    /** Chains that end at one node compete only at the same stage, as a shorter one may not be of this shape. */
    int stage(int links, boolean isWide) {
        if (weave.hasGroups()) {
            return isWide ? 1 : 0;
        }
        return Math.min(links, fewestLinks) - 1;
    }

    int stages() {
        return weave.hasGroups() ? 2 : fewestLinks;
    }

    boolean fits(int links, boolean isWide) {
        return links >= fewestLinks && (isWide || !weave.hasGroups());
    }
}
