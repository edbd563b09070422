import java.util.function.Supplier;

class Main {
    static class Refusal extends RuntimeException {
        Refusal() {
            super("no");
        }
    }

    static class Fragile {
        int size = refuse();

        Fragile() {
            size++;
        }
    }

    static class Door implements AutoCloseable {
        public void close() {
            refuse();
        }
    }

    static final Runnable FIRST = () -> refuse();

    static int refuse() {
        throw new Refusal();
    }

    Main same() {
        return this;
    }

    Main fail() {
        refuse();
        return this;
    }

    static void show(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            for (StackTraceElement frame : e.getStackTrace()) {
                System.out.print(frame + " ");
            }
            System.out.println();
        }
    }

    static void chained() {
        new Main()
            .same()
            .fail()
            .same();
    }

    static void divided() {
        int zero = 0;
        int result = 1
            + 2
            / zero;
    }

    static void closed() {
        try (Door door = new Door()) {
            door.hashCode();
        }
    }

    public static void main(String[] args) {
        show(FIRST);
        show(Fragile::new);
        show(Main::chained);
        show(Main::divided);
        show(Main::closed);
        show(() -> {
            Supplier<Integer> inner = () -> refuse();
            inner.get();
        });
        show(new Runnable() {
            public void run() {
                refuse();
            }
        });
    }
}
