package java.util.stream;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Spliterator;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * A lazy sequence: the engine of all four kinds of stream, with numbers boxed. Each stage wraps the sink that
 * it is connected to, so an element goes through all stages before the next one is read.
 */
final class Flow<T> {
    static final long UNKNOWN = -1;

    final Lifecycle lifecycle;
    private final Function<Consumer<T>, Pump> connector;
    /** Gives the exact size without running any stage, or UNKNOWN. */
    private final LongSupplier size;
    /** Whether the elements are known to come in natural order, so that sorting need not hold them back. */
    private final boolean ascending;

    Flow(Lifecycle lifecycle, Function<Consumer<T>, Pump> connector, LongSupplier size, boolean ascending) {
        this.lifecycle = lifecycle;
        this.connector = connector;
        this.size = size;
        this.ascending = ascending;
    }

    Pump connect(Consumer<T> sink) {
        return connector.apply(sink);
    }

    long exactSize() {
        return size.getAsLong();
    }

    <R> Flow<R> map(Function<? super T, ? extends R> mapping) {
        return new Flow<R>(lifecycle, sink -> connect(element -> sink.accept(mapping.apply(element))), size, false);
    }

    <R> Flow<R> mapMulti(BiConsumer<? super T, ? super Consumer<R>> expander) {
        return new Flow<R>(
                lifecycle, sink -> connect(element -> expander.accept(element, sink)), () -> UNKNOWN, false);
    }

    <R> Flow<R> flatMap(Function<? super T, ? extends BaseStream<? extends R, ?>> mapping) {
        return new Flow<R>(lifecycle, sink -> new FlatteningPump<T, R>(this, mapping, sink), () -> UNKNOWN, false);
    }

    Flow<T> peek(Consumer<? super T> action) {
        return inSameOrder(size, sink -> connect(element -> {
            action.accept(element);
            sink.accept(element);
        }));
    }

    Flow<T> filter(Predicate<? super T> filter) {
        return inSameOrder(() -> UNKNOWN, sink -> connect(element -> {
            if (filter.test(element)) {
                sink.accept(element);
            }
        }));
    }

    /** Sorted elements are only compared with the one before. */
    Flow<T> distinct() {
        if (!ascending) {
            return filter(new HashSet<T>()::add);
        }
        Object[] previous = {this};
        return filter(element -> {
            boolean fresh = previous[0] == this || !Objects.equals(element, previous[0]);
            previous[0] = fresh ? element : previous[0];
            return fresh;
        });
    }

    Flow<T> dropWhile(Predicate<? super T> filter) {
        boolean[] passing = {false};
        return filter(element -> passing[0] = passing[0] || !filter.test(element));
    }

    Flow<T> skip(long count) {
        long[] seen = {0};
        Flow<T> rest = dropWhile(element -> seen[0]++ < count);
        return inSameOrder(resized(whole -> Math.max(whole - count, 0)), rest.connector);
    }

    Flow<T> takeWhile(Predicate<? super T> filter) {
        boolean[] open = {true};
        Flow<T> taken = filter(element -> open[0] = open[0] && filter.test(element));
        return inSameOrder(() -> UNKNOWN, sink -> taken.connectWhile(() -> open[0], sink));
    }

    Flow<T> limit(long count) {
        long[] seen = {0};
        Flow<T> taken = filter(element -> seen[0]++ < count);
        return inSameOrder(
                resized(whole -> Math.min(whole, count)), sink -> taken.connectWhile(() -> seen[0] < count, sink));
    }

    /** A null order is the natural one. */
    Flow<T> sorted(Comparator<? super T> order) {
        if (order == null && ascending) {
            return this;
        }
        Supplier<Spliterator<T>> inOrder = () -> {
            List<T> elements = toList();
            elements.sort(order);
            return elements.spliterator();
        };
        return new Flow<T>(lifecycle, sink -> new SourcePump<T>(inOrder, sink), size, order == null);
    }

    void forEach(Consumer<? super T> action) {
        connect((Consumer<T>) action).drain();
    }

    List<T> toList() {
        List<T> elements = new ArrayList<T>();
        forEach(elements::add);
        return elements;
    }

    <R> R fold(R start, BiFunction<R, ? super T, R> step) {
        Object[] result = {start};
        forEach(element -> result[0] = step.apply((R) result[0], element));
        return (R) result[0];
    }

    Optional<T> reduce(BinaryOperator<T> step) {
        Object none = this;
        Object result = this.<Object>fold(none, (held, next) -> held == none ? next : step.apply((T) held, next));
        return result == none ? Optional.<T>empty() : Optional.of((T) result);
    }

    Optional<T> first() {
        return limit(1).reduce((first, unseen) -> first);
    }

    boolean any(Predicate<? super T> filter) {
        return filter(filter).limit(1).count() > 0;
    }

    /** Runs no stage when the size is known. */
    long count() {
        long[] count = {exactSize()};
        if (count[0] == UNKNOWN) {
            count[0] = 0;
            forEach(element -> count[0]++);
        }
        return count[0];
    }

    private Flow<T> inSameOrder(LongSupplier newSize, Function<Consumer<T>, Pump> newConnector) {
        return new Flow<T>(lifecycle, newConnector, newSize, ascending);
    }

    private LongSupplier resized(LongUnaryOperator change) {
        return () -> {
            long whole = exactSize();
            return whole == UNKNOWN ? UNKNOWN : change.applyAsLong(whole);
        };
    }

    private Pump connectWhile(BooleanSupplier wanted, Consumer<T> sink) {
        Pump pump = connect(sink);
        return () -> wanted.getAsBoolean() && pump.step();
    }
}
