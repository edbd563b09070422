import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Arrays;

class Main {
    public static void main(String[] args) throws Exception {
        classes();
        enums();
        objects();
        properties();
        redirection();
        threads();
        exit();
    }

    enum Suit {
        CLUBS, HEARTS {}
    }

    record Point(int x) {}

    interface Shape {}

    static void classes() {
        class Local {}
        Class<?>[] types = {
            Main.class, Suit.class, Suit.HEARTS.getClass(), Point.class, Shape.class, Local.class, int.class,
            Point[][].class, int[].class, String.class, Object.class, new Shape() {}.getClass(),
        };
        for (Class<?> type : types) {
            show(type, type.getSimpleName(), type.getTypeName());
            show(type.getCanonicalName(), type.getPackageName());
            show(type.isEnum(), type.isRecord(), type.isMemberClass(), type.isLocalClass());
            show(type.getSuperclass(), type.getDeclaringClass(), type.componentType());
        }
        attempt(() -> String.class.cast(1), () -> Number.class.cast(1));
        attempt(() -> String.class.asSubclass(Number.class));
    }

    static void enums() {
        show(Suit.HEARTS.getDeclaringClass(), Suit.CLUBS.compareTo(Suit.HEARTS), Suit.HEARTS.ordinal());
        attempt(() -> Enum.valueOf(Suit.class, "CLUBS"), () -> Suit.valueOf("clubs"));
        attempt(() -> Suit.valueOf(null));
    }

    static void objects() {
        Object plain = new Object();
        show(plain.toString().equals("java.lang.Object@" + Integer.toHexString(plain.hashCode())));
        show(plain.hashCode() == System.identityHashCode(plain), plain.equals(new Object()));
    }

    static void properties() {
        show(System.getProperty("line.separator"), System.getProperty("user.language"));
        show(System.lineSeparator());
        show(System.getProperty("unset"), System.getProperty("unset", "other"), System.setProperty("a", "b"));
        show(System.clearProperty("a"), System.getProperty("a"));
        show(System.console(), System.getenv("NO_SUCH_NAME"));
        attempt(() -> System.getProperty(""), () -> System.getProperty(null));
    }

    static void redirection() throws Exception {
        PrintStream original = System.out;
        ByteArrayOutputStream caught = new ByteArrayOutputStream();
        System.setOut(new PrintStream(caught));
        System.setErr(System.out);
        System.out.println("olá");
        System.err.print(1);
        System.setOut(original);
        System.setIn(new ByteArrayInputStream(new byte[] {42}));
        show(caught, System.in.read(), System.in.read());
    }

    static void threads() throws Exception {
        long before = System.nanoTime();
        Thread.sleep(2);
        show(System.nanoTime() - before >= 2_000_000, Thread.currentThread());
        show(Thread.currentThread().isAlive());
        Thread.currentThread().interrupt();
        fails(() -> Thread.sleep(1), () -> Thread.sleep(-1));
        fails(() -> Thread.sleep(0, -1), () -> Thread.sleep(0, 1));
        Thread idle = new Thread(() -> show("ran"));
        idle.run();
        show(idle.getName(), idle.getPriority(), idle.isAlive(), idle.isDaemon(), Thread.interrupted());
    }

    static void exit() {
        System.exit(4);
    }

    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    interface Action {
        Object run() throws Exception;
    }

    static void attempt(Action... actions) {
        for (Action action : actions) {
            try {
                show(action.run());
            } catch (Exception e) {
                System.out.println(e);
            }
        }
    }

    interface Step {
        void run() throws Exception;
    }

    static void fails(Step... steps) {
        for (Step step : steps) {
            try {
                step.run();
                System.out.println("no exception");
            } catch (Exception e) {
                System.out.println(e);
            }
        }
    }
}
