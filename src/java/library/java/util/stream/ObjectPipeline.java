package java.util.stream;

import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** The Stream over a flow. */
final class ObjectPipeline<T> extends Pipeline<T, Stream<T>> implements Stream<T> {
    ObjectPipeline(Flow<T> flow) {
        super(flow);
    }

    @Override
    Stream<T> over(Flow<T> next) {
        return new ObjectPipeline<T>(next);
    }

    @Override
    public Iterator<T> iterator() {
        return Spliterators.<T>iterator(spliterator());
    }

    @Override
    public Spliterator<T> spliterator() {
        return new FlowSpliterator<T>(take());
    }

    @Override
    public Stream<T> filter(Predicate<? super T> filter) {
        return over(takeFor(filter).filter(filter));
    }

    @Override
    public <R> Stream<R> map(Function<? super T, ? extends R> mapping) {
        return new ObjectPipeline<R>(takeFor(mapping).<R>map(mapping));
    }

    @Override
    public IntStream mapToInt(ToIntFunction<? super T> mapping) {
        return new IntPipeline(takeFor(mapping).<Integer>map(mapping::applyAsInt));
    }

    @Override
    public LongStream mapToLong(ToLongFunction<? super T> mapping) {
        return new LongPipeline(takeFor(mapping).<Long>map(mapping::applyAsLong));
    }

    @Override
    public DoubleStream mapToDouble(ToDoubleFunction<? super T> mapping) {
        return new DoublePipeline(takeFor(mapping).<Double>map(mapping::applyAsDouble));
    }

    @Override
    public <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> mapping) {
        return new ObjectPipeline<R>(takeFor(mapping).<R>flatMap(mapping));
    }

    @Override
    public IntStream flatMapToInt(Function<? super T, ? extends IntStream> mapping) {
        return new IntPipeline(takeFor(mapping).<Integer>flatMap(mapping));
    }

    @Override
    public LongStream flatMapToLong(Function<? super T, ? extends LongStream> mapping) {
        return new LongPipeline(takeFor(mapping).<Long>flatMap(mapping));
    }

    @Override
    public DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> mapping) {
        return new DoublePipeline(takeFor(mapping).<Double>flatMap(mapping));
    }

    @Override
    public Stream<T> sorted(Comparator<? super T> order) {
        return over(takeFor(order).sorted(order));
    }

    @Override
    public Stream<T> peek(Consumer<? super T> action) {
        return over(takeFor(action).peek(action));
    }

    @Override
    public void forEach(Consumer<? super T> action) {
        takeFor(action).forEach(action);
    }

    @Override
    public void forEachOrdered(Consumer<? super T> action) {
        forEach(action);
    }

    @Override
    public Object[] toArray() {
        return take().toList().toArray();
    }

    @Override
    public <A> A[] toArray(IntFunction<A[]> generator) {
        List<T> elements = takeFor(generator).toList();
        return elements.toArray(generator.apply(elements.size()));
    }

    @Override
    public T reduce(T identity, BinaryOperator<T> step) {
        return takeFor(step).<T>fold(identity, step);
    }

    @Override
    public Optional<T> reduce(BinaryOperator<T> step) {
        return takeFor(step).reduce(step);
    }

    @Override
    public <U> U reduce(U identity, BiFunction<U, ? super T, U> step, BinaryOperator<U> combiner) {
        return takeFor(combiner).<U>fold(identity, step);
    }

    @Override
    public <R> R collect(Supplier<R> maker, BiConsumer<R, ? super T> adder, BiConsumer<R, R> combiner) {
        return collectInto(maker, adder, combiner);
    }

    @Override
    public <R, A> R collect(Collector<? super T, A, R> collector) {
        A container = collectInto(collector.supplier(), collector.accumulator(), collector);
        return Recipe.<A, R>finisherOf(collector).apply(container);
    }

    @Override
    public Optional<T> min(Comparator<? super T> order) {
        return reduce(BinaryOperator.<T>minBy(order));
    }

    @Override
    public Optional<T> max(Comparator<? super T> order) {
        return reduce(BinaryOperator.<T>maxBy(order));
    }

    @Override
    public boolean anyMatch(Predicate<? super T> filter) {
        return takeFor(filter).any(filter);
    }

    @Override
    public boolean allMatch(Predicate<? super T> filter) {
        return !takeFor(filter).any(element -> !filter.test(element));
    }

    @Override
    public boolean noneMatch(Predicate<? super T> filter) {
        return !anyMatch(filter);
    }

    @Override
    public Optional<T> findFirst() {
        return take().first();
    }

    @Override
    public Optional<T> findAny() {
        return findFirst();
    }

    static final class Gatherer<T> extends Gathering<T> implements Stream.Builder<T> {
        @Override
        public void accept(T element) {
            gather(element);
        }

        @Override
        public Stream<T> build() {
            return new ObjectPipeline<T>(finish());
        }
    }
}
