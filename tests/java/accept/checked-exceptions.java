import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;

class Main {
    static class Missing extends IOException {}

    interface Action<E extends Exception> {
        void run() throws E;
    }

    final int size = load();

    Main() throws IOException {}

    Main(int unused) throws Exception {}

    static int load() throws IOException {
        return 1;
    }

    static <E extends Exception> void perform(Action<E> action) throws E {
        action.run();
    }

    void rethrowsPrecisely() throws IOException {
        try {
            load();
        } catch (Exception problem) {
            throw problem;
        }
    }

    void rethrowsWhatIsLeft() {
        try {
            load();
        } catch (Missing missing) {
            return;
        } catch (IOException | IllegalStateException problem) {
            return;
        } catch (Throwable rest) {
            throw rest;
        }
    }

    void finallyDiscards() {
        try {
            load();
        } finally {
            return;
        }
    }

    void infersWhatIsThrown(Optional<String> name) throws IOException {
        perform(() -> System.out.println("quiet"));
        perform(() -> load());
        name.orElseThrow(Missing::new);
        name.orElseThrow(() -> new IllegalStateException("none"));
        Callable<Integer> loader = Main::load;
    }

    void anonymousInitializerThrows() {
        try {
            new Object() {
                int size = load();
            };
        } catch (IOException problem) {
            throw null;
        }
    }
}
