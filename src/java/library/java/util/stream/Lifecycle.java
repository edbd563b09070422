package java.util.stream;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** What all the stages of one stream share. */
final class Lifecycle {
    boolean parallel;
    private List<Runnable> closeHandlers;

    void onClose(Runnable handler) {
        if (closeHandlers == null) {
            closeHandlers = new ArrayList<Runnable>();
        }
        closeHandlers.add(handler);
    }

    void close() {
        List<Runnable> handlers = closeHandlers;
        closeHandlers = null;
        if (handlers != null) {
            runFrom(handlers.iterator());
        }
    }

    /** The first failure is thrown, with the later ones suppressed in it. */
    private static void runFrom(Iterator<Runnable> handlers) {
        try {
            while (handlers.hasNext()) {
                handlers.next().run();
            }
        } catch (RuntimeException | Error first) {
            while (handlers.hasNext()) {
                runAfterFailure(handlers.next(), first);
            }
            throw first;
        }
    }

    private static void runAfterFailure(Runnable handler, Throwable first) {
        try {
            handler.run();
        } catch (RuntimeException | Error later) {
            if (later != first) {
                first.addSuppressed(later);
            }
        }
    }
}
