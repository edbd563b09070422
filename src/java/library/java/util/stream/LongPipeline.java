package java.util.stream;

import java.util.Iterator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.function.BiConsumer;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import jdk.internal.Host;

/** The LongStream over a flow of boxes. */
final class LongPipeline extends Pipeline<Long, LongStream> implements LongStream {
    LongPipeline(Flow<Long> flow) {
        super(flow);
    }

    @Override
    LongStream over(Flow<Long> next) {
        return new LongPipeline(next);
    }

    @Override
    public LongStream filter(LongPredicate filter) {
        return over(takeFor(filter).filter(filter::test));
    }

    @Override
    public LongStream map(LongUnaryOperator mapping) {
        return over(takeFor(mapping).<Long>map(mapping::applyAsLong));
    }

    @Override
    public <U> Stream<U> mapToObj(LongFunction<? extends U> mapping) {
        return new ObjectPipeline<U>(takeFor(mapping).<U>map(mapping::apply));
    }

    @Override
    public IntStream mapToInt(LongToIntFunction mapping) {
        return new IntPipeline(takeFor(mapping).<Integer>map(mapping::applyAsInt));
    }

    @Override
    public DoubleStream mapToDouble(LongToDoubleFunction mapping) {
        return new DoublePipeline(takeFor(mapping).<Double>map(mapping::applyAsDouble));
    }

    @Override
    public DoubleStream asDoubleStream() {
        return mapToDouble(value -> value);
    }

    @Override
    public LongStream flatMap(LongFunction<? extends LongStream> mapping) {
        return over(takeFor(mapping).<Long>flatMap(mapping::apply));
    }

    @Override
    public Stream<Long> boxed() {
        return new ObjectPipeline<Long>(take());
    }

    @Override
    public LongStream peek(LongConsumer action) {
        return over(takeFor(action).peek(action::accept));
    }

    @Override
    public void forEach(LongConsumer action) {
        takeFor(action).forEach(action::accept);
    }

    @Override
    public void forEachOrdered(LongConsumer action) {
        forEach(action);
    }

    @Override
    public long[] toArray() {
        List<Long> boxes = take().toList();
        long[] values = new long[boxes.size()];
        for (int index = 0; index < values.length; index++) {
            values[index] = boxes.get(index);
        }
        return values;
    }

    @Override
    public long reduce(long identity, LongBinaryOperator step) {
        long[] result = {identity};
        takeFor(step).forEach(value -> result[0] = step.applyAsLong(result[0], value));
        return result[0];
    }

    @Override
    public OptionalLong reduce(LongBinaryOperator step) {
        return unboxed(takeFor(step).reduce(step::applyAsLong));
    }

    @Override
    public <R> R collect(Supplier<R> maker, ObjLongConsumer<R> adder, BiConsumer<R, R> combiner) {
        return this.<R>collectInto(maker, adder::accept, combiner);
    }

    @Override
    public long sum() {
        long[] sum = {0};
        take().forEach(value -> sum[0] += value);
        return sum[0];
    }

    @Override
    public OptionalLong min() {
        return reduce(Math::min);
    }

    @Override
    public OptionalLong max() {
        return reduce(Math::max);
    }

    @Override
    public OptionalDouble average() {
        LongSummaryStatistics summary = summaryStatistics();
        return summary.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(summary.getAverage());
    }

    @Override
    public LongSummaryStatistics summaryStatistics() {
        LongSummaryStatistics summary = new LongSummaryStatistics();
        forEach(summary);
        return summary;
    }

    @Override
    public boolean anyMatch(LongPredicate filter) {
        return takeFor(filter).any(filter::test);
    }

    @Override
    public boolean allMatch(LongPredicate filter) {
        return !takeFor(filter).any(value -> !filter.test(value));
    }

    @Override
    public boolean noneMatch(LongPredicate filter) {
        return !anyMatch(filter);
    }

    @Override
    public OptionalLong findFirst() {
        return unboxed(take().first());
    }

    @Override
    public OptionalLong findAny() {
        return findFirst();
    }

    @Override
    public PrimitiveIterator.OfLong iterator() {
        Iterator<Long> boxes = boxed().iterator();
        return new PrimitiveIterator.OfLong() {
            @Override
            public boolean hasNext() {
                return boxes.hasNext();
            }

            @Override
            public long nextLong() {
                return boxes.next();
            }
        };
    }

    @Override
    public Spliterator.OfLong spliterator() {
        throw Host.unsupported("LongStream.spliterator()");
    }

    private static OptionalLong unboxed(Optional<Long> box) {
        return box.isPresent() ? OptionalLong.of(box.get()) : OptionalLong.empty();
    }

    static final class Gatherer extends Gathering<Long> implements LongStream.Builder {
        @Override
        public void accept(long value) {
            gather(value);
        }

        @Override
        public LongStream build() {
            return new LongPipeline(finish());
        }
    }
}
