package sudoku.domain.technique.implication;

/** The nodes of a trace that one of them depends on, itself included. Reused from walk to walk. */
final class Ancestry {
    private final int[] nodes = new int[Literal.COUNT + 1];
    private final boolean[] seen = new boolean[Literal.COUNT + 1];
    private int count;

    /** Gathers the ancestors of a node, to be read with {@link #get}, and returns their number. */
    int walk(Trace trace, int node) {
        count = 0;
        visit(node);
        for (int next = 0; next < count; next++) {
            trace.visitParents(nodes[next], this);
        }
        for (int i = 0; i < count; i++) {
            seen[nodes[i]] = false;
        }
        return count;
    }

    int get(int index) {
        return nodes[index];
    }

    void visit(int node) {
        if (!seen[node]) {
            seen[node] = true;
            nodes[count++] = node;
        }
    }

    /** The number of a node's ancestors. Only nodes with several parents need a walk, and one each. */
    int size(Trace trace, int node) {
        int below = 0;
        int top = node;
        while (trace.notedSize(top) == 0) {
            int parent = trace.onlyParent(top);
            if (parent < 0) {
                trace.noteSize(top, walk(trace, top));
            } else {
                top = parent;
                below++;
            }
        }
        int size = trace.notedSize(top) + below;
        trace.noteSize(node, size);
        return size;
    }
}
