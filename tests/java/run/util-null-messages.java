import java.util.*;
import java.util.function.*;
import java.util.stream.*;

/** The messages with which the collections refuse a null that students commonly pass. */
class Main {
    public static void main(String[] args) {
        List<String> missing = null;
        show("copy", () -> new ArrayList<>(missing));
        show("add all", () -> new ArrayList<String>().addAll(missing));
        show("set copy", () -> new HashSet<>(missing));
        show("first key", () -> new TreeMap<String, Integer>().put(null, 1));
        show("later key", () -> new TreeSet<>(Set.of("a")).add(null));
        show("table key", () -> new Hashtable<String, Integer>().put(null, 1));
        show("first of stream", () -> Stream.of(null, "a").findFirst());
        after("sort missing", "", unused -> Collections.sort(missing));
        after("sort a gap", "", unused -> Arrays.sort(new String[] {"b", null}));
        after("sort a later gap", "", unused -> Arrays.sort(new String[] {"b", "a", "c", null}));
        after("sort after a run", "", unused -> Arrays.sort(new String[] {"a", "b", null}));
    }

    /** Prints what a step gives, or what it throws. */
    static void show(String label, Supplier<Object> step) {
        try {
            System.out.println(label + ": " + step.get());
        } catch (RuntimeException failure) {
            System.out.println(label + ": " + failure);
        }
    }

    /** Prints what a change throws, if anything, and what it leaves. */
    static <T> void after(String label, T subject, Consumer<T> change) {
        try {
            change.accept(subject);
        } catch (RuntimeException failure) {
            System.out.print(failure + " in ");
        }
        System.out.println(label + ": " + subject);
    }
}
