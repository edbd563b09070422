import java.util.*;
import java.util.function.*;

/** Which type the results of a switch or a conditional end up with, by where they go. */
class Main {
    static void show(Object... values) {
        System.out.println(Arrays.toString(values));
    }

    static <T> T same(T value) {
        return value;
    }

    static Object returned(int key) {
        return switch (key) { case 0 -> 1; case 1 -> 2.5; default -> 'c'; };
    }

    public static void main(String[] args) {
        for (int turn = 0; turn < 3; turn++) {
            int key = turn;
            show(switch (key) { case 0 -> 1; case 1 -> -1.5; default -> 'c'; });
            show(same(switch (key) { case 0 -> 1; case 1 -> 2L; default -> 3f; }));
            System.out.println(switch (key) { case 0 -> 'a'; default -> 98; });
            System.out.println(switch (key) { case 0 -> 1; default -> 2.5; });
            System.out.println("" + switch (key) { case 0 -> 'a'; default -> 98; });
            var promoted = switch (key) { case 0 -> 1; default -> 2.5; };
            Object assigned = switch (key) { case 0 -> 1; default -> 2.5; };
            show(promoted, assigned, returned(key), (Object) switch (key) { case 0 -> 1; default -> 2.5; });
            show(Optional.of(key).map(k -> switch (k) { case 0 -> 1; default -> 2.5; }).get());
            Supplier<Object> later = () -> switch (key) { case 0 -> 1; default -> 2.5; };
            show(later.get(), Math.max(0, switch (key) { case 0 -> 1; default -> 2L; }));

            Integer boxed = 7;
            show(key == 0 ? 1 : 2.5, key == 0 ? 'a' : 98, key == 0 ? 'a' : key, key == 0 ? boxed : 2.5);
            show(key == 0 ? 1 : "one", key == 0 ? null : 0, key == 0 ? 1 : key == 1 ? 2.5 : "three");
            show(key == 0 ? same(1) : 2.5, key == 0 ? List.of(1).get(0) : 2.5);
        }
    }
}
