package java.util.stream;

import java.util.IntSummaryStatistics;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import jdk.internal.Host;

/** The IntStream over a flow of boxes. */
final class IntPipeline extends Pipeline<Integer, IntStream> implements IntStream {
    IntPipeline(Flow<Integer> flow) {
        super(flow);
    }

    @Override
    IntStream over(Flow<Integer> next) {
        return new IntPipeline(next);
    }

    @Override
    public IntStream filter(IntPredicate filter) {
        return over(takeFor(filter).filter(filter::test));
    }

    @Override
    public IntStream map(IntUnaryOperator mapping) {
        return over(takeFor(mapping).<Integer>map(mapping::applyAsInt));
    }

    @Override
    public <U> Stream<U> mapToObj(IntFunction<? extends U> mapping) {
        return new ObjectPipeline<U>(takeFor(mapping).<U>map(mapping::apply));
    }

    @Override
    public LongStream mapToLong(IntToLongFunction mapping) {
        return new LongPipeline(takeFor(mapping).<Long>map(mapping::applyAsLong));
    }

    @Override
    public DoubleStream mapToDouble(IntToDoubleFunction mapping) {
        return new DoublePipeline(takeFor(mapping).<Double>map(mapping::applyAsDouble));
    }

    @Override
    public LongStream asLongStream() {
        return mapToLong(value -> value);
    }

    @Override
    public DoubleStream asDoubleStream() {
        return mapToDouble(value -> value);
    }

    @Override
    public IntStream flatMap(IntFunction<? extends IntStream> mapping) {
        return over(takeFor(mapping).<Integer>flatMap(mapping::apply));
    }

    @Override
    public Stream<Integer> boxed() {
        return new ObjectPipeline<Integer>(take());
    }

    @Override
    public IntStream peek(IntConsumer action) {
        return over(takeFor(action).peek(action::accept));
    }

    @Override
    public void forEach(IntConsumer action) {
        takeFor(action).forEach(action::accept);
    }

    @Override
    public void forEachOrdered(IntConsumer action) {
        forEach(action);
    }

    @Override
    public int[] toArray() {
        List<Integer> boxes = take().toList();
        int[] values = new int[boxes.size()];
        for (int index = 0; index < values.length; index++) {
            values[index] = boxes.get(index);
        }
        return values;
    }

    @Override
    public int reduce(int identity, IntBinaryOperator step) {
        int[] result = {identity};
        takeFor(step).forEach(value -> result[0] = step.applyAsInt(result[0], value));
        return result[0];
    }

    @Override
    public OptionalInt reduce(IntBinaryOperator step) {
        return unboxed(takeFor(step).reduce(step::applyAsInt));
    }

    @Override
    public <R> R collect(Supplier<R> maker, ObjIntConsumer<R> adder, BiConsumer<R, R> combiner) {
        return this.<R>collectInto(maker, adder::accept, combiner);
    }

    @Override
    public int sum() {
        int[] sum = {0};
        take().forEach(value -> sum[0] += value);
        return sum[0];
    }

    @Override
    public OptionalInt min() {
        return reduce(Math::min);
    }

    @Override
    public OptionalInt max() {
        return reduce(Math::max);
    }

    @Override
    public OptionalDouble average() {
        IntSummaryStatistics summary = summaryStatistics();
        return summary.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(summary.getAverage());
    }

    @Override
    public IntSummaryStatistics summaryStatistics() {
        IntSummaryStatistics summary = new IntSummaryStatistics();
        forEach(summary);
        return summary;
    }

    @Override
    public boolean anyMatch(IntPredicate filter) {
        return takeFor(filter).any(filter::test);
    }

    @Override
    public boolean allMatch(IntPredicate filter) {
        return !takeFor(filter).any(value -> !filter.test(value));
    }

    @Override
    public boolean noneMatch(IntPredicate filter) {
        return !anyMatch(filter);
    }

    @Override
    public OptionalInt findFirst() {
        return unboxed(take().first());
    }

    @Override
    public OptionalInt findAny() {
        return findFirst();
    }

    @Override
    public PrimitiveIterator.OfInt iterator() {
        Iterator<Integer> boxes = boxed().iterator();
        return new PrimitiveIterator.OfInt() {
            @Override
            public boolean hasNext() {
                return boxes.hasNext();
            }

            @Override
            public int nextInt() {
                return boxes.next();
            }
        };
    }

    @Override
    public Spliterator.OfInt spliterator() {
        throw Host.unsupported("IntStream.spliterator()");
    }

    private static OptionalInt unboxed(Optional<Integer> box) {
        return box.isPresent() ? OptionalInt.of(box.get()) : OptionalInt.empty();
    }

    static final class Gatherer extends Gathering<Integer> implements IntStream.Builder {
        @Override
        public void accept(int value) {
            gather(value);
        }

        @Override
        public IntStream build() {
            return new IntPipeline(finish());
        }
    }
}
