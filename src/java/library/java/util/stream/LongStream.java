package java.util.stream;

import java.util.LongSummaryStatistics;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.function.BiConsumer;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;

/** A lazy sequence of longs, to be used once. */
public interface LongStream extends BaseStream<Long, LongStream> {
    LongStream filter(LongPredicate filter);

    LongStream map(LongUnaryOperator mapping);

    <U> Stream<U> mapToObj(LongFunction<? extends U> mapping);

    IntStream mapToInt(LongToIntFunction mapping);

    DoubleStream mapToDouble(LongToDoubleFunction mapping);

    DoubleStream asDoubleStream();

    LongStream flatMap(LongFunction<? extends LongStream> mapping);

    Stream<Long> boxed();

    LongStream peek(LongConsumer action);

    LongStream distinct();

    LongStream sorted();

    LongStream limit(long count);

    LongStream skip(long count);

    void forEach(LongConsumer action);

    void forEachOrdered(LongConsumer action);

    long[] toArray();

    long reduce(long identity, LongBinaryOperator step);

    OptionalLong reduce(LongBinaryOperator step);

    <R> R collect(Supplier<R> maker, ObjLongConsumer<R> adder, BiConsumer<R, R> combiner);

    long sum();

    OptionalLong min();

    OptionalLong max();

    long count();

    OptionalDouble average();

    LongSummaryStatistics summaryStatistics();

    boolean anyMatch(LongPredicate filter);

    boolean allMatch(LongPredicate filter);

    boolean noneMatch(LongPredicate filter);

    OptionalLong findFirst();

    OptionalLong findAny();

    PrimitiveIterator.OfLong iterator();

    Spliterator.OfLong spliterator();

    default LongStream takeWhile(LongPredicate filter) {
        return new LongPipeline(Sources.<Long>flowOf(this).takeWhile(filter::test));
    }

    default LongStream dropWhile(LongPredicate filter) {
        return new LongPipeline(Sources.<Long>flowOf(this).dropWhile(filter::test));
    }

    default LongStream mapMulti(LongMapMultiConsumer expander) {
        return boxed().mapMultiToLong(expander::accept);
    }

    static Builder builder() {
        return new LongPipeline.Gatherer();
    }

    static LongStream empty() {
        return of(new long[0]);
    }

    static LongStream of(long value) {
        return of(new long[] {value});
    }

    static LongStream of(long... values) {
        int last = values.length - 1;
        return new LongPipeline(Sources.<Long>counting(0, last, index -> values[(int) index], false));
    }

    static LongStream range(long start, long end) {
        return start < end ? rangeClosed(start, end - 1) : empty();
    }

    static LongStream rangeClosed(long first, long last) {
        return new LongPipeline(Sources.<Long>counting(first, last, value -> value, true));
    }

    static LongStream iterate(long seed, LongUnaryOperator next) {
        return iterate(seed, value -> true, next);
    }

    static LongStream iterate(long seed, LongPredicate goesOn, LongUnaryOperator next) {
        return new LongPipeline(Sources.<Long>iterate(seed, goesOn::test, next::applyAsLong));
    }

    static LongStream generate(LongSupplier supplier) {
        return new LongPipeline(Sources.<Long>generate(supplier::getAsLong));
    }

    static LongStream concat(LongStream first, LongStream second) {
        return new LongPipeline(Sources.<Long>concat(first, second));
    }

    /** Takes the elements of a stream one by one. */
    interface Builder extends LongConsumer {
        default Builder add(long value) {
            accept(value);
            return this;
        }

        LongStream build();
    }

    /** Gives any number of values in place of one. */
    @FunctionalInterface
    interface LongMapMultiConsumer {
        void accept(long value, LongConsumer sink);
    }
}
