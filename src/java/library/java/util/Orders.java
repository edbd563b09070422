package java.util;

/** The comparators that have an identity or a reverse of their own. */
final class Orders {
    private static final Comparator<Object> NATURAL = new Natural();
    private static final Comparator<Object> DESCENDING = new Reversed<Object>(NATURAL);

    private Orders() {}

    /** Throughout the collections, a null comparator stands for the natural order. */
    static <T> Comparator<T> orNatural(Comparator<? super T> order) {
        return (Comparator<T>) (order == null ? NATURAL : order);
    }

    static <T> Comparator<T> reverse(Comparator<T> order) {
        if (order == null || order == NATURAL) {
            return (Comparator<T>) DESCENDING;
        }
        return order instanceof Reversed ? ((Reversed<T>) order).forward : new Reversed<T>(order);
    }

    private static final class Natural implements Comparator<Object> {
        @Override
        public int compare(Object c1, Object c2) {
            return ((Comparable<Object>) c1).compareTo(c2);
        }
    }

    private static final class Reversed<T> implements Comparator<T> {
        private final Comparator<T> forward;

        Reversed(Comparator<T> forward) {
            this.forward = forward;
        }

        @Override
        public int compare(T first, T second) {
            return forward.compare(second, first);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Reversed && forward.equals(((Reversed<?>) other).forward);
        }

        @Override
        public int hashCode() {
            return forward.hashCode() ^ Integer.MIN_VALUE;
        }
    }

    static final class WithNulls<T> implements Comparator<T> {
        /** What null gives when compared with a value. */
        private final int nullSign;
        /** Null when all other values are equal. */
        private final Comparator<T> values;

        WithNulls(int nullSign, Comparator<? super T> values) {
            this.nullSign = nullSign;
            this.values = (Comparator<T>) values;
        }

        @Override
        public int compare(T first, T second) {
            if (first != null && second != null) {
                return values == null ? 0 : values.compare(first, second);
            }
            return first == second ? 0 : first == null ? nullSign : -nullSign;
        }

        /** The tie-breaker never sees a null. */
        @Override
        public Comparator<T> thenComparing(Comparator<? super T> tieBreaker) {
            Objects.requireNonNull(tieBreaker);
            if (values == null) {
                return new WithNulls<T>(nullSign, tieBreaker);
            }
            return new WithNulls<T>(nullSign, values.thenComparing(tieBreaker));
        }

        @Override
        public Comparator<T> reversed() {
            return new WithNulls<T>(-nullSign, values == null ? null : values.reversed());
        }
    }
}
