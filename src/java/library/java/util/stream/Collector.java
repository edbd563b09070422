package java.util.stream;

import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;

/** How to gather elements of type T, through a container A, into a result R. */
public interface Collector<T, A, R> {
    Supplier<A> supplier();

    BiConsumer<A, T> accumulator();

    BinaryOperator<A> combiner();

    Function<A, R> finisher();

    Set<Characteristics> characteristics();

    static <T, R> Collector<T, R, R> of(
            Supplier<R> maker, BiConsumer<R, T> adder, BinaryOperator<R> combiner, Characteristics... traits) {
        return new Recipe<T, R, R>(maker, adder, combiner, null, traits);
    }

    static <T, A, R> Collector<T, A, R> of(
            Supplier<A> maker, BiConsumer<A, T> adder, BinaryOperator<A> combiner, Function<A, R> finisher,
            Characteristics... traits) {
        return new Recipe<T, A, R>(maker, adder, combiner, Objects.requireNonNull(finisher), traits);
    }

    /** What a stream may assume of a collector. */
    enum Characteristics {
        CONCURRENT,
        UNORDERED,
        IDENTITY_FINISH
    }
}
