import java.util.*;
import java.util.function.*;
import java.util.stream.*;

/** The order in which a stream's stages run, seen through seeded pipelines whose every stage prints. */
class Main {
    static final Random random = new Random(8);

    public static void main(String[] args) {
        for (int turn = 0; turn < 400; turn++) {
            Stream<Integer> stream = source();
            for (int stages = random.nextInt(5); stages > 0; stages--) {
                stream = stage(stream);
            }
            System.out.println("= " + finish(stream));
        }
        reuse();
        closing();
    }

    static <T> T trace(String stage, T value) {
        System.out.print(stage + value + " ");
        return value;
    }

    static Stream<Integer> source() {
        List<Integer> values = random.ints(random.nextInt(7), 0, 9).boxed().toList();
        switch (trace("source", random.nextInt(6))) {
            case 0: return new TreeSet<>(values).stream();
            case 1: return IntStream.range(0, values.size()).boxed();
            case 2: return Stream.iterate(1, value -> trace("w", value) < 6, value -> trace("n", value) + 2);
            case 3: return Stream.concat(values.stream(), Stream.of(4, 2));
            case 4: return Stream.iterate(1, value -> trace("n", value) + 1).limit(4);
            default: return new ArrayList<>(values).stream();
        }
    }

    static Stream<Integer> stage(Stream<Integer> stream) {
        int count = 1 + random.nextInt(4);
        switch (trace("stage", random.nextInt(11))) {
            case 0: return stream.filter(value -> trace("f", value) % 3 != 0);
            case 1: return stream.map(value -> trace("m", value) * 2 % 7);
            case 2: return stream.peek(value -> trace("p", value));
            case 3: return stream.limit(count);
            case 4: return stream.skip(count - 1);
            case 5: return stream.sorted();
            case 6: return stream.distinct();
            case 7: return stream.flatMap(value -> Stream.of(value, count).peek(inner -> trace("i", inner)));
            case 8: return stream.takeWhile(value -> trace("t", value) < 6);
            case 9: return stream.dropWhile(value -> trace("d", value) < count);
            default: return stream.sorted((first, second) -> trace("c", second) - first);
        }
    }

    static Object finish(Stream<Integer> stream) {
        switch (trace("end", random.nextInt(7))) {
            case 0: return stream.count();
            case 1: return stream.findFirst();
            case 2: return stream.anyMatch(value -> trace("a", value) > 4);
            case 3: return stream.allMatch(value -> trace("a", value) < 5);
            case 4: return stream.reduce((first, second) -> trace("r", first + second));
            case 5: return stream.mapToInt(value -> trace("u", value)).max();
            default: return stream.toList();
        }
    }

    static void reuse() {
        Stream<Integer> once = Stream.of(1, 2);
        Iterator<Integer> cursor = once.map(value -> trace("m", value)).iterator();
        line(cursor.hasNext(), cursor.next(), cursor.next(), cursor.hasNext());
        show("past the end", cursor::next);
        show("again", once::count);
        show("limit", () -> Stream.of(1).limit(-1));
        List<Integer> late = new ArrayList<>();
        Stream<Integer> bound = late.stream();
        late.add(1);
        line(bound.toList(), Stream.generate(() -> trace("g", 1)).limit(0).toList());
    }

    static void closing() {
        try (Stream<Integer> stream = Stream.of(1).onClose(() -> trace("closed", 1)).map(value -> value)) {
            line(stream.flatMap(value -> Stream.of(value).onClose(() -> trace("inner", value))).toList());
        }
        line(Stream.of(1).parallel().isParallel(), List.of(1, 2).parallelStream().reduce(0, Integer::sum));
    }

    /** Prints what a step gives, or what it throws. */
    static void show(String label, Supplier<Object> step) {
        try {
            System.out.println(label + ": " + step.get());
        } catch (RuntimeException failure) {
            System.out.println(label + ": " + failure);
        }
    }

    static void line(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }
}
