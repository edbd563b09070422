package java.util.stream;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** The usual collectors. */
public final class Collectors {
    private Collectors() {}

    public static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> maker) {
        return Collectors.<T, C>into(maker, (items, element) -> items.add(element), (all, more) -> all.addAll(more));
    }

    public static <T> Collector<T, ?, List<T>> toList() {
        return Collectors.<T, List<T>>toCollection(ArrayList::new);
    }

    public static <T> Collector<T, ?, Set<T>> toSet() {
        return Collectors.<T, Set<T>>toCollection(HashSet::new);
    }

    public static <T> Collector<T, ?, List<T>> toUnmodifiableList() {
        return collectingAndThen(Collectors.<T>toList(), List::copyOf);
    }

    public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() {
        return collectingAndThen(Collectors.<T>toSet(), Set::copyOf);
    }

    public static Collector<CharSequence, ?, String> joining() {
        return joining("");
    }

    public static Collector<CharSequence, ?, String> joining(CharSequence delimiter) {
        return joining(delimiter, "", "");
    }

    public static Collector<CharSequence, ?, String> joining(
            CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        return new Recipe<CharSequence, StringJoiner, String>(() -> new StringJoiner(delimiter, prefix, suffix),
                StringJoiner::add, StringJoiner::merge, StringJoiner::toString);
    }

    public static <T, U, A, R> Collector<T, ?, R> mapping(
            Function<? super T, ? extends U> mapping, Collector<? super U, A, R> downstream) {
        BiConsumer<A, ? super U> adder = downstream.accumulator();
        return Collectors.<T, A, R>feeding(downstream, (held, element) -> adder.accept(held, mapping.apply(element)));
    }

    public static <T, U, A, R> Collector<T, ?, R> flatMapping(
            Function<? super T, ? extends Stream<? extends U>> mapping, Collector<? super U, A, R> downstream) {
        BiConsumer<A, ? super U> adder = downstream.accumulator();
        return Collectors.<T, A, R>feeding(downstream, (held, element) -> {
            Stream.<T>of(element).<U>flatMap(mapping).forEach(part -> adder.accept(held, part));
        });
    }

    public static <T, A, R> Collector<T, ?, R> filtering(
            Predicate<? super T> filter, Collector<? super T, A, R> downstream) {
        BiConsumer<A, ? super T> adder = downstream.accumulator();
        return Collectors.<T, A, R>feeding(downstream, (held, element) -> {
            if (filter.test(element)) {
                adder.accept(held, element);
            }
        });
    }

    public static <T, A, R, RR> Collector<T, A, RR> collectingAndThen(
            Collector<T, A, R> downstream, Function<R, RR> finisher) {
        return new Recipe<T, A, RR>(downstream.supplier(), downstream.accumulator(), downstream.combiner(),
                Recipe.<A, R>finisherOf(downstream).<RR>andThen(finisher));
    }

    public static <T> Collector<T, ?, Long> counting() {
        return Collectors.<T>summingLong(element -> 1);
    }

    public static <T> Collector<T, ?, Optional<T>> minBy(Comparator<? super T> order) {
        return reducing(BinaryOperator.<T>minBy(order));
    }

    public static <T> Collector<T, ?, Optional<T>> maxBy(Comparator<? super T> order) {
        return reducing(BinaryOperator.<T>maxBy(order));
    }

    public static <T> Collector<T, ?, IntSummaryStatistics> summarizingInt(ToIntFunction<? super T> number) {
        return Collectors.<T, IntSummaryStatistics>into(IntSummaryStatistics::new,
                (summary, element) -> summary.accept(number.applyAsInt(element)), IntSummaryStatistics::combine);
    }

    public static <T> Collector<T, ?, LongSummaryStatistics> summarizingLong(
            ToLongFunction<? super T> number) {
        return Collectors.<T, LongSummaryStatistics>into(LongSummaryStatistics::new,
                (summary, element) -> summary.accept(number.applyAsLong(element)),
                LongSummaryStatistics::combine);
    }

    public static <T> Collector<T, ?, DoubleSummaryStatistics> summarizingDouble(
            ToDoubleFunction<? super T> number) {
        return Collectors.<T, DoubleSummaryStatistics>into(DoubleSummaryStatistics::new,
                (summary, element) -> summary.accept(number.applyAsDouble(element)),
                DoubleSummaryStatistics::combine);
    }

    public static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<? super T> number) {
        return collectingAndThen(Collectors.<T>summarizingInt(number), summary -> (int) summary.getSum());
    }

    public static <T> Collector<T, ?, Long> summingLong(ToLongFunction<? super T> number) {
        return collectingAndThen(Collectors.<T>summarizingLong(number), LongSummaryStatistics::getSum);
    }

    public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> number) {
        return collectingAndThen(Collectors.<T>summarizingDouble(number), DoubleSummaryStatistics::getSum);
    }

    public static <T> Collector<T, ?, Double> averagingInt(ToIntFunction<? super T> number) {
        return collectingAndThen(Collectors.<T>summarizingInt(number), IntSummaryStatistics::getAverage);
    }

    public static <T> Collector<T, ?, Double> averagingLong(ToLongFunction<? super T> number) {
        return collectingAndThen(Collectors.<T>summarizingLong(number), LongSummaryStatistics::getAverage);
    }

    public static <T> Collector<T, ?, Double> averagingDouble(ToDoubleFunction<? super T> number) {
        return collectingAndThen(Collectors.<T>summarizingDouble(number), DoubleSummaryStatistics::getAverage);
    }

    public static <T> Collector<T, ?, T> reducing(T identity, BinaryOperator<T> step) {
        return Collectors.<T, T>reducing(identity, element -> element, step);
    }

    public static <T, U> Collector<T, ?, U> reducing(
            U identity, Function<? super T, ? extends U> mapping, BinaryOperator<U> step) {
        return new Recipe<T, Reduction<U>, U>(() -> new Reduction<U>(step).add(identity),
                (held, element) -> held.add(mapping.apply(element)), Reduction::merge, held -> held.result);
    }

    public static <T> Collector<T, ?, Optional<T>> reducing(BinaryOperator<T> step) {
        return new Recipe<T, Reduction<T>, Optional<T>>(() -> new Reduction<T>(step), Reduction::add,
                Reduction::merge, held -> Optional.ofNullable(held.result));
    }

    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<? super T, ? extends K> key) {
        return groupingBy(key, Collectors.<T>toList());
    }

    public static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(
            Function<? super T, ? extends K> key, Collector<? super T, A, D> downstream) {
        return Collectors.<T, K, D, A, Map<K, D>>groupingBy(key, HashMap::new, downstream);
    }

    /** The map holds the groups' containers until the end, when each is replaced by its result. */
    public static <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M> groupingBy(
            Function<? super T, ? extends K> key, Supplier<M> maker, Collector<? super T, A, D> downstream) {
        Supplier<A> groupMaker = downstream.supplier();
        BiConsumer<A, ? super T> groupAdder = downstream.accumulator();
        Function<A, D> groupFinisher = Recipe.<A, D>finisherOf(downstream);
        BiConsumer<Map<K, A>, T> adder = (groups, element) -> {
            K group = Objects.requireNonNull(key.apply(element), "element cannot be mapped to a null key");
            groupAdder.accept(groups.computeIfAbsent(group, absent -> groupMaker.get()), element);
        };
        Function<Map<K, A>, M> finisher = groups -> {
            groups.replaceAll((group, held) -> (A) groupFinisher.apply(held));
            return (M) groups;
        };
        return new Recipe<T, Map<K, A>, M>(() -> (Map<K, A>) maker.get(), adder,
                (all, more) -> mergeMaps(all, more, downstream.combiner()), finisher);
    }

    public static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(Predicate<? super T> filter) {
        return partitioningBy(filter, Collectors.<T>toList());
    }

    public static <T, D, A> Collector<T, ?, Map<Boolean, D>> partitioningBy(
            Predicate<? super T> filter, Collector<? super T, A, D> downstream) {
        Supplier<Map<Boolean, D>> bothGroups = () -> {
            Map<Boolean, A> groups = new HashMap<Boolean, A>();
            groups.put(true, downstream.supplier().get());
            groups.put(false, downstream.supplier().get());
            return (Map<Boolean, D>) groups;
        };
        return collectingAndThen(
                Collectors.<T, Boolean, D, A, Map<Boolean, D>>groupingBy(filter::test, bothGroups, downstream),
                groups -> Collections.<Boolean, D>unmodifiableMap(groups));
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
        return Collectors.<T, K, U, Map<K, U>>toUniqueKeys(key, value, HashMap::new);
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value,
            BinaryOperator<U> merger) {
        return Collectors.<T, K, U, Map<K, U>>toMap(key, value, merger, HashMap::new);
    }

    public static <T, K, U, M extends Map<K, U>> Collector<T, ?, M> toMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value,
            BinaryOperator<U> merger, Supplier<M> maker) {
        return Collectors.<T, M>into(maker,
                (map, element) -> map.merge(key.apply(element), value.apply(element), merger),
                (all, more) -> mergeMaps(all, more, merger));
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toUnmodifiableMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
        return collectingAndThen(Collectors.<T, K, U>toMap(key, value), Map::copyOf);
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toUnmodifiableMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value,
            BinaryOperator<U> merger) {
        return collectingAndThen(Collectors.<T, K, U>toMap(key, value, merger), Map::copyOf);
    }

    public static <T, R1, R2, R> Collector<T, ?, R> teeing(
            Collector<? super T, ?, R1> first, Collector<? super T, ?, R2> second,
            BiFunction<? super R1, ? super R2, R> merger) {
        Collector<T, Object, R1> left = (Collector<T, Object, R1>) first;
        Collector<T, Object, R2> right = (Collector<T, Object, R2>) second;
        return new Recipe<T, Object[], R>(
                () -> new Object[] {left.supplier().get(), right.supplier().get()},
                (pair, element) -> {
                    left.accumulator().accept(pair[0], element);
                    right.accumulator().accept(pair[1], element);
                },
                (all, more) -> new Object[] {
                    left.combiner().apply(all[0], more[0]), right.combiner().apply(all[1], more[1])
                },
                pair -> merger.apply(left.finisher().apply(pair[0]), right.finisher().apply(pair[1])));
    }

    /** A collector whose container is its result. */
    private static <T, A> Collector<T, A, A> into(
            Supplier<A> maker, BiConsumer<A, T> adder, BiConsumer<A, A> absorber) {
        BinaryOperator<A> combiner = (all, more) -> {
            absorber.accept(all, more);
            return all;
        };
        return new Recipe<T, A, A>(maker, adder, combiner, null);
    }

    /** Another collector, with its own way of adding an element. */
    private static <T, A, R> Collector<T, A, R> feeding(Collector<?, A, R> downstream, BiConsumer<A, T> adder) {
        return new Recipe<T, A, R>(
                downstream.supplier(), adder, downstream.combiner(), Recipe.<A, R>finisherOf(downstream));
    }

    private static <T, K, U, M extends Map<K, U>> Collector<T, ?, M> toUniqueKeys(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value, Supplier<M> maker) {
        return Collectors.<T, M>into(maker,
                (map, element) -> Collectors.<K, U>putNew(map, key.apply(element), value.apply(element)),
                (all, more) -> more.forEach((moreKey, moreValue) -> putNew(all, moreKey, moreValue)));
    }

    private static <K, U> void putNew(Map<K, U> map, K key, U value) {
        U held = map.putIfAbsent(key, Objects.requireNonNull(value));
        if (held != null) {
            throw new IllegalStateException(
                    "Duplicate key " + key + " (attempted merging values " + held + " and " + value + ")");
        }
    }

    private static <K, V> Map<K, V> mergeMaps(Map<K, V> all, Map<K, V> more, BinaryOperator<V> merger) {
        more.forEach((key, value) -> all.merge(key, value, merger));
        return all;
    }

    private static final class Reduction<T> {
        private final BinaryOperator<T> step;
        private boolean begun;
        private T result;

        Reduction(BinaryOperator<T> step) {
            this.step = step;
        }

        Reduction<T> add(T element) {
            result = begun ? step.apply(result, element) : element;
            begun = true;
            return this;
        }

        Reduction<T> merge(Reduction<T> more) {
            return more.begun ? add(more.result) : this;
        }
    }
}
