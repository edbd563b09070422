import java.math.BigDecimal;
import java.time.*;
import java.time.temporal.ChronoUnit;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

/** The messages with which the library refuses a null that students commonly pass. */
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
        after("natural order", "", unused -> Arrays.asList("a", null).sort(Comparator.naturalOrder()));
        show("largest", () -> Collections.max(Arrays.asList(1, null)));
        show("largest of missing", () -> Collections.max(missing));
        show("read-only", () -> Collections.unmodifiableList(missing));
        show("fixed copy", () -> List.copyOf(missing));
        show("tree copy", () -> new TreeSet<>(missing));
        show("set add all", () -> new HashSet<String>().addAll(missing));
        show("map copy", () -> new HashMap<>((Map<?, ?>) null));
        show("tree map copy", () -> new TreeMap<>((Map<?, ?>) null));
        after("shuffle", "", unused -> Collections.shuffle(missing));
        arrays();
        values();
    }

    static void arrays() {
        int[] numbers = null;
        String[] words = null;
        after("sort", "", unused -> Arrays.sort(numbers));
        after("fill", "", unused -> Arrays.fill(words, ""));
        show("copy", () -> Arrays.copyOf(numbers, 1));
        show("copy words", () -> Arrays.copyOf(words, 1));
        show("stream", () -> Arrays.stream(words));
    }

    static void values() {
        String text = null;
        LocalDate day = LocalDate.of(2020, 1, 1);
        show("index", () -> "a".indexOf(text));
        show("format", () -> String.format(text));
        show("scanner", () -> new Scanner(text));
        show("add", () -> BigDecimal.ONE.add(null));
        show("subtract", () -> BigDecimal.ONE.subtract(null));
        show("multiply", () -> BigDecimal.ONE.multiply(null));
        show("before", () -> day.isBefore(null));
        show("period", () -> Period.between(null, day));
        show("days", () -> ChronoUnit.DAYS.between(null, day));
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
