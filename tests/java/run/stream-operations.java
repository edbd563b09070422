import java.util.*;
import java.util.stream.*;

/** The sources and operations of the four kinds of stream. */
class Main {
    public static void main(String[] args) {
        objects();
        integers();
        longs();
        doubles();
        sums();
    }

    static Stream<String> words() {
        return Stream.of("pear", "fig", "plum");
    }

    static void objects() {
        Comparator<String> byLength = Comparator.comparing(String::length);
        line(words().min(byLength), words().max(byLength), words().findAny(), words().noneMatch(String::isEmpty));
        line(words().toArray(), words().toArray(String[]::new).getClass(), words().reduce("", String::concat));
        line(words().reduce(0, (sum, word) -> sum + word.length(), Integer::sum), Stream.ofNullable(null).count());
        line(words().collect(StringBuilder::new, StringBuilder::append, StringBuilder::append).length());
        line(words().flatMapToInt(String::chars).sum(), words().mapToLong(String::length).sum());
        line(words().flatMapToDouble(word -> DoubleStream.of(0.5)).sum(), Stream.empty().findFirst());
        line(words().<Character>mapMulti((word, sink) -> sink.accept(word.charAt(0))).toList());
        line(words().mapMultiToInt((word, sink) -> word.chars().forEach(sink)).count());
        line(Stream.builder().add(1).add(null).build().toList());
        Iterable<String> iterable = List.of("x", "y");
        line(StreamSupport.stream(iterable.spliterator(), false).toList());
        line(StreamSupport.stream(Spliterators.spliteratorUnknownSize(words().iterator(), 0), false).count());
    }

    static void integers() {
        line(IntStream.rangeClosed(1, 5).reduce(1, (product, value) -> product * value), IntStream.range(3, 1).sum());
        line(IntStream.of(3, 1, 3, 2).distinct().sorted().skip(1).toArray(), IntStream.empty().average());
        line(IntStream.of(Integer.MAX_VALUE, 1).sum(), IntStream.of(Integer.MAX_VALUE, 1).average());
        line(IntStream.range(0, 4).summaryStatistics(), IntStream.empty().summaryStatistics());
        line(IntStream.iterate(1, value -> value * 3).takeWhile(value -> value < 99).dropWhile(v -> v < 5).min());
        line(IntStream.concat(IntStream.of(1), IntStream.generate(() -> 7)).limit(3).asDoubleStream().toArray());
        line(IntStream.range(0, 3).flatMap(value -> IntStream.range(0, value)).mapToObj(v -> "#" + v).toList());
        line(IntStream.rangeClosed(Integer.MAX_VALUE - 1, Integer.MAX_VALUE).asLongStream().sum());
        line(IntStream.builder().add(4).build().iterator().nextInt(), IntStream.of(2).allMatch(v -> v > 1));
        List<Integer> collected = IntStream.of(1, 2).collect(ArrayList::new, List::add, List::addAll);
        line(collected);
        IntStream.of(1, 2).mapMulti((value, sink) -> sink.accept(-value)).forEachOrdered(System.out::println);
    }

    static void longs() {
        line(LongStream.rangeClosed(1, 20).reduce((product, value) -> product * value));
        line(LongStream.range(0, Long.MAX_VALUE).filter(value -> value > 3).findFirst());
        line(LongStream.of(5, -5).summaryStatistics(), LongStream.of(2, 1).sorted().boxed().toList());
        line(LongStream.iterate(1, value -> value < 9, value -> value * 2).mapToInt(v -> (int) v).toArray());
    }

    static void doubles() {
        line(DoubleStream.of(0.0, Double.NaN, -0.0, -1).sorted().toArray(), DoubleStream.of(1, Double.NaN).max());
        line(DoubleStream.of(1.5, 2).summaryStatistics(), DoubleStream.empty().summaryStatistics());
        line(DoubleStream.of(1.9).mapToLong(Math::round).sum(), DoubleStream.of(1, 1).distinct().count());
        line(DoubleStream.of(Double.MAX_VALUE, Double.MAX_VALUE, 1).sum(), DoubleStream.of(-0.0).sum());
    }

    static void sums() {
        Random random = new Random(9);
        for (int size = 1; size < 150; size++) {
            double[] prices = random.ints(size % 12, -500, 9000).mapToDouble(cents -> cents / 100.0).toArray();
            line(Arrays.stream(prices).sum(), Arrays.stream(prices).average(),
                    Arrays.stream(prices).summaryStatistics().getSum(),
                    Arrays.stream(prices).boxed().collect(Collectors.summingDouble(price -> price)),
                    Arrays.stream(prices).boxed().collect(Collectors.averagingDouble(price -> price)));
        }
    }

    static void line(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }
}
