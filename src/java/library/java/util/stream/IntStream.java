package java.util.stream;

import java.util.IntSummaryStatistics;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** A lazy sequence of ints, to be used once. */
public interface IntStream extends BaseStream<Integer, IntStream> {
    IntStream filter(IntPredicate filter);

    IntStream map(IntUnaryOperator mapping);

    <U> Stream<U> mapToObj(IntFunction<? extends U> mapping);

    LongStream mapToLong(IntToLongFunction mapping);

    DoubleStream mapToDouble(IntToDoubleFunction mapping);

    LongStream asLongStream();

    DoubleStream asDoubleStream();

    IntStream flatMap(IntFunction<? extends IntStream> mapping);

    Stream<Integer> boxed();

    IntStream peek(IntConsumer action);

    IntStream distinct();

    IntStream sorted();

    IntStream limit(long count);

    IntStream skip(long count);

    void forEach(IntConsumer action);

    void forEachOrdered(IntConsumer action);

    int[] toArray();

    int reduce(int identity, IntBinaryOperator step);

    OptionalInt reduce(IntBinaryOperator step);

    <R> R collect(Supplier<R> maker, ObjIntConsumer<R> adder, BiConsumer<R, R> combiner);

    int sum();

    OptionalInt min();

    OptionalInt max();

    long count();

    OptionalDouble average();

    IntSummaryStatistics summaryStatistics();

    boolean anyMatch(IntPredicate filter);

    boolean allMatch(IntPredicate filter);

    boolean noneMatch(IntPredicate filter);

    OptionalInt findFirst();

    OptionalInt findAny();

    PrimitiveIterator.OfInt iterator();

    Spliterator.OfInt spliterator();

    default IntStream takeWhile(IntPredicate filter) {
        return new IntPipeline(Sources.<Integer>flowOf(this).takeWhile(filter::test));
    }

    default IntStream dropWhile(IntPredicate filter) {
        return new IntPipeline(Sources.<Integer>flowOf(this).dropWhile(filter::test));
    }

    default IntStream mapMulti(IntMapMultiConsumer expander) {
        return boxed().mapMultiToInt(expander::accept);
    }

    static Builder builder() {
        return new IntPipeline.Gatherer();
    }

    static IntStream empty() {
        return of(new int[0]);
    }

    static IntStream of(int value) {
        return of(new int[] {value});
    }

    static IntStream of(int... values) {
        int last = values.length - 1;
        return new IntPipeline(Sources.<Integer>counting(0, last, index -> values[(int) index], false));
    }

    static IntStream range(int start, int end) {
        return start < end ? rangeClosed(start, end - 1) : empty();
    }

    static IntStream rangeClosed(int first, int last) {
        return new IntPipeline(Sources.<Integer>counting(first, last, value -> (int) value, true));
    }

    static IntStream iterate(int seed, IntUnaryOperator next) {
        return iterate(seed, value -> true, next);
    }

    static IntStream iterate(int seed, IntPredicate goesOn, IntUnaryOperator next) {
        return new IntPipeline(Sources.<Integer>iterate(seed, goesOn::test, next::applyAsInt));
    }

    static IntStream generate(IntSupplier supplier) {
        return new IntPipeline(Sources.<Integer>generate(supplier::getAsInt));
    }

    static IntStream concat(IntStream first, IntStream second) {
        return new IntPipeline(Sources.<Integer>concat(first, second));
    }

    /** Takes the elements of a stream one by one. */
    interface Builder extends IntConsumer {
        default Builder add(int value) {
            accept(value);
            return this;
        }

        IntStream build();
    }

    /** Gives any number of values in place of one. */
    @FunctionalInterface
    interface IntMapMultiConsumer {
        void accept(int value, IntConsumer sink);
    }
}
