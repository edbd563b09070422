package java.util.stream;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import jdk.internal.StreamElements;

/** A lazy sequence of objects, to be used once. */
public interface Stream<T> extends BaseStream<T, Stream<T>> {
    Stream<T> filter(Predicate<? super T> filter);

    <R> Stream<R> map(Function<? super T, ? extends R> mapping);

    IntStream mapToInt(ToIntFunction<? super T> mapping);

    LongStream mapToLong(ToLongFunction<? super T> mapping);

    DoubleStream mapToDouble(ToDoubleFunction<? super T> mapping);

    <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> mapping);

    IntStream flatMapToInt(Function<? super T, ? extends IntStream> mapping);

    LongStream flatMapToLong(Function<? super T, ? extends LongStream> mapping);

    DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> mapping);

    default <R> Stream<R> mapMulti(BiConsumer<? super T, ? super Consumer<R>> expander) {
        Objects.requireNonNull(expander);
        return new ObjectPipeline<R>(Sources.<T>flowOf(this).<R>mapMulti(expander));
    }

    default IntStream mapMultiToInt(BiConsumer<? super T, ? super IntConsumer> expander) {
        Stream<Integer> boxes = mapMulti((element, sink) -> expander.accept(element, (IntConsumer) sink::accept));
        return boxes.mapToInt(box -> box);
    }

    default LongStream mapMultiToLong(BiConsumer<? super T, ? super LongConsumer> expander) {
        Stream<Long> boxes = mapMulti((element, sink) -> expander.accept(element, (LongConsumer) sink::accept));
        return boxes.mapToLong(box -> box);
    }

    default DoubleStream mapMultiToDouble(BiConsumer<? super T, ? super DoubleConsumer> expander) {
        Stream<Double> boxes =
                mapMulti((element, sink) -> expander.accept(element, (DoubleConsumer) sink::accept));
        return boxes.mapToDouble(box -> box);
    }

    Stream<T> distinct();

    Stream<T> sorted();

    Stream<T> sorted(Comparator<? super T> order);

    Stream<T> peek(Consumer<? super T> action);

    Stream<T> limit(long count);

    Stream<T> skip(long count);

    default Stream<T> takeWhile(Predicate<? super T> filter) {
        Objects.requireNonNull(filter);
        return new ObjectPipeline<T>(Sources.<T>flowOf(this).takeWhile(filter));
    }

    default Stream<T> dropWhile(Predicate<? super T> filter) {
        Objects.requireNonNull(filter);
        return new ObjectPipeline<T>(Sources.<T>flowOf(this).dropWhile(filter));
    }

    void forEach(Consumer<? super T> action);

    void forEachOrdered(Consumer<? super T> action);

    Object[] toArray();

    <A> A[] toArray(IntFunction<A[]> generator);

    T reduce(T identity, BinaryOperator<T> step);

    Optional<T> reduce(BinaryOperator<T> step);

    <U> U reduce(U identity, BiFunction<U, ? super T, U> step, BinaryOperator<U> combiner);

    <R> R collect(Supplier<R> maker, BiConsumer<R, ? super T> adder, BiConsumer<R, R> combiner);

    <R, A> R collect(Collector<? super T, A, R> collector);

    default List<T> toList() {
        List<T> elements = new StreamElements<T>();
        forEachOrdered(elements::add);
        return List.copyOf(elements);
    }

    Optional<T> min(Comparator<? super T> order);

    Optional<T> max(Comparator<? super T> order);

    long count();

    boolean anyMatch(Predicate<? super T> filter);

    boolean allMatch(Predicate<? super T> filter);

    boolean noneMatch(Predicate<? super T> filter);

    Optional<T> findFirst();

    Optional<T> findAny();

    static <T> Builder<T> builder() {
        return new ObjectPipeline.Gatherer<T>();
    }

    static <T> Stream<T> empty() {
        return new ArrayList<T>().stream();
    }

    static <T> Stream<T> of(T element) {
        return new ObjectPipeline<T>(Sources.<T>counting(0, 0, index -> element, false));
    }

    static <T> Stream<T> ofNullable(T element) {
        return element == null ? Stream.<T>empty() : Stream.<T>of(element);
    }

    @SafeVarargs
    static <T> Stream<T> of(T... elements) {
        return new ObjectPipeline<T>(
                Sources.<T>counting(0, elements.length - 1, index -> elements[(int) index], false));
    }

    static <T> Stream<T> iterate(T seed, UnaryOperator<T> next) {
        return iterate(seed, element -> true, next);
    }

    static <T> Stream<T> iterate(T seed, Predicate<? super T> goesOn, UnaryOperator<T> next) {
        Objects.requireNonNull(goesOn);
        return new ObjectPipeline<T>(Sources.<T>iterate(seed, goesOn, Objects.requireNonNull(next)));
    }

    static <T> Stream<T> generate(Supplier<? extends T> supplier) {
        return new ObjectPipeline<T>(Sources.<T>generate(Objects.requireNonNull(supplier)));
    }

    static <T> Stream<T> concat(Stream<? extends T> first, Stream<? extends T> second) {
        return new ObjectPipeline<T>(Sources.<T>concat(first, second));
    }

    /** Takes the elements of a stream one by one. */
    interface Builder<T> extends Consumer<T> {
        default Builder<T> add(T element) {
            accept(element);
            return this;
        }

        Stream<T> build();
    }
}
