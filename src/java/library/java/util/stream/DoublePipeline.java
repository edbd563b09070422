package java.util.stream;

import java.util.DoubleSummaryStatistics;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.function.BiConsumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;
import jdk.internal.Host;

/** The DoubleStream over a flow of boxes. */
final class DoublePipeline extends Pipeline<Double, DoubleStream> implements DoubleStream {
    DoublePipeline(Flow<Double> flow) {
        super(flow);
    }

    @Override
    DoubleStream over(Flow<Double> next) {
        return new DoublePipeline(next);
    }

    @Override
    public DoubleStream filter(DoublePredicate filter) {
        return over(takeFor(filter).filter(filter::test));
    }

    @Override
    public DoubleStream map(DoubleUnaryOperator mapping) {
        return over(takeFor(mapping).<Double>map(mapping::applyAsDouble));
    }

    @Override
    public <U> Stream<U> mapToObj(DoubleFunction<? extends U> mapping) {
        return new ObjectPipeline<U>(takeFor(mapping).<U>map(mapping::apply));
    }

    @Override
    public IntStream mapToInt(DoubleToIntFunction mapping) {
        return new IntPipeline(takeFor(mapping).<Integer>map(mapping::applyAsInt));
    }

    @Override
    public LongStream mapToLong(DoubleToLongFunction mapping) {
        return new LongPipeline(takeFor(mapping).<Long>map(mapping::applyAsLong));
    }

    @Override
    public DoubleStream flatMap(DoubleFunction<? extends DoubleStream> mapping) {
        return over(takeFor(mapping).<Double>flatMap(mapping::apply));
    }

    @Override
    public Stream<Double> boxed() {
        return new ObjectPipeline<Double>(take());
    }

    @Override
    public DoubleStream peek(DoubleConsumer action) {
        return over(takeFor(action).peek(action::accept));
    }

    @Override
    public void forEach(DoubleConsumer action) {
        takeFor(action).forEach(action::accept);
    }

    @Override
    public void forEachOrdered(DoubleConsumer action) {
        forEach(action);
    }

    @Override
    public double[] toArray() {
        List<Double> boxes = take().toList();
        double[] values = new double[boxes.size()];
        for (int index = 0; index < values.length; index++) {
            values[index] = boxes.get(index);
        }
        return values;
    }

    @Override
    public double reduce(double identity, DoubleBinaryOperator step) {
        double[] result = {identity};
        takeFor(step).forEach(value -> result[0] = step.applyAsDouble(result[0], value));
        return result[0];
    }

    @Override
    public OptionalDouble reduce(DoubleBinaryOperator step) {
        return unboxed(takeFor(step).reduce(step::applyAsDouble));
    }

    @Override
    public <R> R collect(Supplier<R> maker, ObjDoubleConsumer<R> adder, BiConsumer<R, R> combiner) {
        return this.<R>collectInto(maker, adder::accept, combiner);
    }

    @Override
    public double sum() {
        return summaryStatistics().getSum();
    }

    @Override
    public OptionalDouble min() {
        return reduce(Math::min);
    }

    @Override
    public OptionalDouble max() {
        return reduce(Math::max);
    }

    @Override
    public OptionalDouble average() {
        DoubleSummaryStatistics summary = summaryStatistics();
        return summary.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(summary.getAverage());
    }

    @Override
    public DoubleSummaryStatistics summaryStatistics() {
        DoubleSummaryStatistics summary = new DoubleSummaryStatistics();
        forEach(summary);
        return summary;
    }

    @Override
    public boolean anyMatch(DoublePredicate filter) {
        return takeFor(filter).any(filter::test);
    }

    @Override
    public boolean allMatch(DoublePredicate filter) {
        return !takeFor(filter).any(value -> !filter.test(value));
    }

    @Override
    public boolean noneMatch(DoublePredicate filter) {
        return !anyMatch(filter);
    }

    @Override
    public OptionalDouble findFirst() {
        return unboxed(take().first());
    }

    @Override
    public OptionalDouble findAny() {
        return findFirst();
    }

    @Override
    public PrimitiveIterator.OfDouble iterator() {
        Iterator<Double> boxes = boxed().iterator();
        return new PrimitiveIterator.OfDouble() {
            @Override
            public boolean hasNext() {
                return boxes.hasNext();
            }

            @Override
            public double nextDouble() {
                return boxes.next();
            }
        };
    }

    @Override
    public Spliterator.OfDouble spliterator() {
        throw Host.unsupported("DoubleStream.spliterator()");
    }

    private static OptionalDouble unboxed(Optional<Double> box) {
        return box.isPresent() ? OptionalDouble.of(box.get()) : OptionalDouble.empty();
    }

    static final class Gatherer extends Gathering<Double> implements DoubleStream.Builder {
        @Override
        public void accept(double value) {
            gather(value);
        }

        @Override
        public DoubleStream build() {
            return new DoublePipeline(finish());
        }
    }
}
