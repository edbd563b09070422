package java.util;

import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;

/** The source of a stream. */
public interface Spliterator<T> {
    int DISTINCT = 0x1;
    int SORTED = 0x4;
    int ORDERED = 0x10;
    int SIZED = 0x40;
    int NONNULL = 0x100;
    int IMMUTABLE = 0x400;
    int CONCURRENT = 0x1000;
    int SUBSIZED = 0x4000;

    boolean tryAdvance(Consumer<? super T> action);

    default void forEachRemaining(Consumer<? super T> action) {
        boolean advanced = true;
        while (advanced) {
            advanced = tryAdvance(action);
        }
    }

    Spliterator<T> trySplit();

    long estimateSize();

    default long getExactSizeIfKnown() {
        return hasCharacteristics(SIZED) ? estimateSize() : -1;
    }

    int characteristics();

    default boolean hasCharacteristics(int wanted) {
        return (characteristics() & wanted) == wanted;
    }

    default Comparator<? super T> getComparator() {
        throw new IllegalStateException();
    }

    /** A spliterator that can give its numbers unboxed, to a consumer of type C. */
    interface OfPrimitive<T, C, S extends Spliterator.OfPrimitive<T, C, S>> extends Spliterator<T> {
        @Override
        S trySplit();

        boolean tryAdvance(C action);

        default void forEachRemaining(C action) {
            boolean advanced = true;
            while (advanced) {
                advanced = tryAdvance(action);
            }
        }
    }

    /** A spliterator of ints. */
    interface OfInt extends OfPrimitive<Integer, IntConsumer, OfInt> {
        @Override
        OfInt trySplit();

        @Override
        boolean tryAdvance(IntConsumer action);

        @Override
        default boolean tryAdvance(Consumer<? super Integer> action) {
            IntConsumer unboxed = action::accept;
            return tryAdvance(unboxed);
        }
    }

    /** A spliterator of longs. */
    interface OfLong extends OfPrimitive<Long, LongConsumer, OfLong> {
        @Override
        OfLong trySplit();

        @Override
        boolean tryAdvance(LongConsumer action);

        @Override
        default boolean tryAdvance(Consumer<? super Long> action) {
            LongConsumer unboxed = action::accept;
            return tryAdvance(unboxed);
        }
    }

    /** A spliterator of doubles. */
    interface OfDouble extends OfPrimitive<Double, DoubleConsumer, OfDouble> {
        @Override
        OfDouble trySplit();

        @Override
        boolean tryAdvance(DoubleConsumer action);

        @Override
        default boolean tryAdvance(Consumer<? super Double> action) {
            DoubleConsumer unboxed = action::accept;
            return tryAdvance(unboxed);
        }
    }
}
