package sudoku.application.port.in;

import java.util.concurrent.Executor;

/** Starts the game that an interface drives. */
public interface Playing {
    /**
     * A session with an empty board; call {@link PlaySession#resume()} or open a puzzle next.
     *
     * @param uiThread runs a task later on the one thread that uses the session; background answers arrive through it
     * @param onChange called on that thread after anything has changed and been saved: read the session and redraw
     */
    PlaySession start(Executor uiThread, Runnable onChange);
}
