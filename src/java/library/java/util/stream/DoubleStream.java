package java.util.stream;

import java.util.DoubleSummaryStatistics;
import java.util.OptionalDouble;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.function.BiConsumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;

/** A lazy sequence of doubles, to be used once. */
public interface DoubleStream extends BaseStream<Double, DoubleStream> {
    DoubleStream filter(DoublePredicate filter);

    DoubleStream map(DoubleUnaryOperator mapping);

    <U> Stream<U> mapToObj(DoubleFunction<? extends U> mapping);

    IntStream mapToInt(DoubleToIntFunction mapping);

    LongStream mapToLong(DoubleToLongFunction mapping);

    DoubleStream flatMap(DoubleFunction<? extends DoubleStream> mapping);

    Stream<Double> boxed();

    DoubleStream peek(DoubleConsumer action);

    DoubleStream distinct();

    DoubleStream sorted();

    DoubleStream limit(long count);

    DoubleStream skip(long count);

    void forEach(DoubleConsumer action);

    void forEachOrdered(DoubleConsumer action);

    double[] toArray();

    double reduce(double identity, DoubleBinaryOperator step);

    OptionalDouble reduce(DoubleBinaryOperator step);

    <R> R collect(Supplier<R> maker, ObjDoubleConsumer<R> adder, BiConsumer<R, R> combiner);

    double sum();

    OptionalDouble min();

    OptionalDouble max();

    long count();

    OptionalDouble average();

    DoubleSummaryStatistics summaryStatistics();

    boolean anyMatch(DoublePredicate filter);

    boolean allMatch(DoublePredicate filter);

    boolean noneMatch(DoublePredicate filter);

    OptionalDouble findFirst();

    OptionalDouble findAny();

    PrimitiveIterator.OfDouble iterator();

    Spliterator.OfDouble spliterator();

    default DoubleStream takeWhile(DoublePredicate filter) {
        return new DoublePipeline(Sources.<Double>flowOf(this).takeWhile(filter::test));
    }

    default DoubleStream dropWhile(DoublePredicate filter) {
        return new DoublePipeline(Sources.<Double>flowOf(this).dropWhile(filter::test));
    }

    default DoubleStream mapMulti(DoubleMapMultiConsumer expander) {
        return boxed().mapMultiToDouble(expander::accept);
    }

    static Builder builder() {
        return new DoublePipeline.Gatherer();
    }

    static DoubleStream empty() {
        return of(new double[0]);
    }

    static DoubleStream of(double value) {
        return of(new double[] {value});
    }

    static DoubleStream of(double... values) {
        int last = values.length - 1;
        return new DoublePipeline(Sources.<Double>counting(0, last, index -> values[(int) index], false));
    }

    static DoubleStream iterate(double seed, DoubleUnaryOperator next) {
        return iterate(seed, value -> true, next);
    }

    static DoubleStream iterate(double seed, DoublePredicate goesOn, DoubleUnaryOperator next) {
        return new DoublePipeline(Sources.<Double>iterate(seed, goesOn::test, next::applyAsDouble));
    }

    static DoubleStream generate(DoubleSupplier supplier) {
        return new DoublePipeline(Sources.<Double>generate(supplier::getAsDouble));
    }

    static DoubleStream concat(DoubleStream first, DoubleStream second) {
        return new DoublePipeline(Sources.<Double>concat(first, second));
    }

    /** Takes the elements of a stream one by one. */
    interface Builder extends DoubleConsumer {
        default Builder add(double value) {
            accept(value);
            return this;
        }

        DoubleStream build();
    }

    /** Gives any number of values in place of one. */
    @FunctionalInterface
    interface DoubleMapMultiConsumer {
        void accept(double value, DoubleConsumer sink);
    }
}
