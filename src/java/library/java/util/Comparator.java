package java.util;

import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** An order among values. */
@FunctionalInterface
public interface Comparator<T> {
    int compare(T first, T second);

    boolean equals(Object other);

    default Comparator<T> reversed() {
        return Orders.reverse(this);
    }

    default Comparator<T> thenComparing(Comparator<? super T> tieBreaker) {
        Objects.requireNonNull(tieBreaker);
        return (first, second) -> {
            int result = compare(first, second);
            return result == 0 ? tieBreaker.compare(first, second) : result;
        };
    }

    default <U> Comparator<T> thenComparing(
            Function<? super T, ? extends U> key, Comparator<? super U> keyOrder) {
        return thenComparing(Comparator.<T, U>comparing(key, keyOrder));
    }

    default <U extends Comparable<? super U>> Comparator<T> thenComparing(
            Function<? super T, ? extends U> key) {
        return thenComparing(Comparator.<T, U>comparing(key));
    }

    default Comparator<T> thenComparingInt(ToIntFunction<? super T> key) {
        return thenComparing(Comparator.<T>comparingInt(key));
    }

    default Comparator<T> thenComparingLong(ToLongFunction<? super T> key) {
        return thenComparing(Comparator.<T>comparingLong(key));
    }

    default Comparator<T> thenComparingDouble(ToDoubleFunction<? super T> key) {
        return thenComparing(Comparator.<T>comparingDouble(key));
    }

    static <T extends Comparable<? super T>> Comparator<T> naturalOrder() {
        return Orders.<T>orNatural(null);
    }

    static <T extends Comparable<? super T>> Comparator<T> reverseOrder() {
        return Orders.<T>reverse(null);
    }

    static <T> Comparator<T> nullsFirst(Comparator<? super T> order) {
        return new Orders.WithNulls<T>(-1, order);
    }

    static <T> Comparator<T> nullsLast(Comparator<? super T> order) {
        return new Orders.WithNulls<T>(1, order);
    }

    static <T, U> Comparator<T> comparing(
            Function<? super T, ? extends U> key, Comparator<? super U> keyOrder) {
        Objects.requireNonNull(key);
        Objects.requireNonNull(keyOrder);
        return (first, second) -> keyOrder.compare(key.apply(first), key.apply(second));
    }

    static <T, U extends Comparable<? super U>> Comparator<T> comparing(
            Function<? super T, ? extends U> key) {
        Objects.requireNonNull(key);
        return (first, second) -> key.apply(first).compareTo(key.apply(second));
    }

    static <T> Comparator<T> comparingInt(ToIntFunction<? super T> key) {
        Objects.requireNonNull(key);
        return (first, second) -> Integer.compare(key.applyAsInt(first), key.applyAsInt(second));
    }

    static <T> Comparator<T> comparingLong(ToLongFunction<? super T> key) {
        Objects.requireNonNull(key);
        return (first, second) -> Long.compare(key.applyAsLong(first), key.applyAsLong(second));
    }

    static <T> Comparator<T> comparingDouble(ToDoubleFunction<? super T> key) {
        Objects.requireNonNull(key);
        return (first, second) -> Double.compare(key.applyAsDouble(first), key.applyAsDouble(second));
    }
}
