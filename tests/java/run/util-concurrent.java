import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;

/** The classes of java.util.concurrent that make sense with one thread, and the function interfaces. */
class Main {
    public static void main(String[] args) throws Exception {
        atomics();
        lists();
        functions();
        Callable<Long> minutes = () -> TimeUnit.HOURS.toMinutes(2);
        line(minutes.call(), TimeUnit.SECONDS.convert(-1999, TimeUnit.MILLISECONDS), TimeUnit.DAYS.toNanos(1 << 30));
        TimeUnit.MILLISECONDS.sleep(1);
    }

    static void atomics() {
        AtomicInteger count = new AtomicInteger();
        line(count.incrementAndGet(), count.getAndAdd(5), count.getAndDecrement(), count.compareAndSet(5, 8));
        line(count.updateAndGet(value -> value * 2), count.accumulateAndGet(20, Math::max), count.doubleValue());
        AtomicLong total = new AtomicLong(1L << 40);
        line(total.addAndGet(1), total.intValue(), total.getAndSet(2), total.getAndIncrement(), total);
        AtomicBoolean flag = new AtomicBoolean();
        line(flag.compareAndSet(true, false), flag.getAndSet(true), flag);
        AtomicReference<String> text = new AtomicReference<>("a");
        line(text.getAndUpdate(value -> value + "b"), text.compareAndSet("ab", "c"), text);
    }

    static void lists() {
        CopyOnWriteArrayList<String> list = new CopyOnWriteArrayList<>(new String[] {"b", "a"});
        for (String element : list) {
            list.add(0, element + "!");
        }
        line(list.addIfAbsent("a"), list.addAllAbsent(List.of("a", "c")), list.remove(1), list.set(0, "z"));
        after("sort", list, Collections::sort);
        show("get", () -> list.get(9));
        after("cursor", list, same -> same.iterator().remove());
    }

    static void functions() {
        Function<Integer, Integer> twice = value -> value * 2;
        BiFunction<Integer, Integer, Integer> add = Integer::sum;
        line(twice.andThen(value -> value + 1).apply(5), twice.compose((Integer value) -> value + 1).apply(5));
        line(add.andThen(twice).apply(1, 2), UnaryOperator.identity().apply("same"));
        Predicate<String> empty = String::isEmpty;
        line(empty.negate().and(Predicate.isEqual("a")).test("a"), Predicate.not(empty).or(empty).test(""));
        IntUnaryOperator next = value -> value + 1;
        line(next.andThen(next).compose(value -> -value).applyAsInt(5));
        Consumer<String> print = System.out::println;
        print.andThen(print).accept(BinaryOperator.<String>maxBy(Comparator.naturalOrder()).apply("a", "b"));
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

    static void line(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }
}
