package java.util;

import jdk.internal.Host;

/** Makes spliterators from arrays, collections and iterators, and iterators from spliterators. */
public final class Spliterators {
    private Spliterators() {}

    public static <T> Spliterator<T> emptySpliterator() {
        return Spliterators.<T>spliterator(new Object[0], 0);
    }

    public static <T> Spliterator<T> spliterator(Object[] array, int traits) {
        return new IteratorSpliterator<T>(new FixedList<T>((T[]) array), traits);
    }

    public static <T> Spliterator<T> spliterator(Collection<? extends T> collection, int traits) {
        return new IteratorSpliterator<T>(collection, traits);
    }

    public static <T> Spliterator<T> spliterator(Iterator<? extends T> cursor, long size, int traits) {
        return new IteratorSpliterator<T>(cursor, size, IteratorSpliterator.sized(traits));
    }

    public static <T> Spliterator<T> spliteratorUnknownSize(Iterator<? extends T> cursor, int traits) {
        int unsized = traits & ~(Spliterator.SIZED | Spliterator.SUBSIZED);
        return new IteratorSpliterator<T>(cursor, Long.MAX_VALUE, unsized);
    }

    public static <T> Iterator<T> iterator(Spliterator<? extends T> source) {
        return new Lookahead<T>(Objects.requireNonNull(source));
    }

    // The spliterators of numbers are missing, but without these a call would take the generic methods.

    public static Spliterator.OfInt spliterator(PrimitiveIterator.OfInt cursor, long size, int traits) {
        throw Host.unsupported("Spliterator.OfInt");
    }

    public static Spliterator.OfInt spliteratorUnknownSize(PrimitiveIterator.OfInt cursor, int traits) {
        throw Host.unsupported("Spliterator.OfInt");
    }

    public static PrimitiveIterator.OfInt iterator(Spliterator.OfInt source) {
        throw Host.unsupported("Spliterator.OfInt");
    }

    public static Spliterator.OfLong spliterator(PrimitiveIterator.OfLong cursor, long size, int traits) {
        throw Host.unsupported("Spliterator.OfLong");
    }

    public static Spliterator.OfLong spliteratorUnknownSize(PrimitiveIterator.OfLong cursor, int traits) {
        throw Host.unsupported("Spliterator.OfLong");
    }

    public static PrimitiveIterator.OfLong iterator(Spliterator.OfLong source) {
        throw Host.unsupported("Spliterator.OfLong");
    }

    public static Spliterator.OfDouble spliterator(PrimitiveIterator.OfDouble cursor, long size, int traits) {
        throw Host.unsupported("Spliterator.OfDouble");
    }

    public static Spliterator.OfDouble spliteratorUnknownSize(PrimitiveIterator.OfDouble cursor, int traits) {
        throw Host.unsupported("Spliterator.OfDouble");
    }

    public static PrimitiveIterator.OfDouble iterator(Spliterator.OfDouble source) {
        throw Host.unsupported("Spliterator.OfDouble");
    }

    /** A spliterator made from {@code tryAdvance}. */
    public abstract static class AbstractSpliterator<T> implements Spliterator<T> {
        private final long size;
        private final int traits;

        protected AbstractSpliterator(long size, int traits) {
            this.size = size;
            this.traits = (traits & SIZED) == 0 ? traits : traits | SUBSIZED;
        }

        @Override
        public Spliterator<T> trySplit() {
            throw Host.unsupported("Spliterator.trySplit");
        }

        @Override
        public long estimateSize() {
            return size;
        }

        @Override
        public int characteristics() {
            return traits;
        }
    }

    private static final class Lookahead<T> implements Iterator<T> {
        private final Spliterator<? extends T> source;
        private boolean holding;
        private T held;

        Lookahead(Spliterator<? extends T> source) {
            this.source = source;
        }

        @Override
        public boolean hasNext() {
            holding = holding || source.tryAdvance(element -> held = element);
            return holding;
        }

        @Override
        public T next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            holding = false;
            return held;
        }
    }
}
