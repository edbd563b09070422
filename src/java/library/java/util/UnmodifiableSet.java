package java.util;

/** A read-only view of a set. */
class UnmodifiableSet<E> extends UnmodifiableCollection<E> implements Set<E> {
    UnmodifiableSet(Set<? extends E> items) {
        super(items);
    }

    @Override
    public boolean equals(Object other) {
        return other == this || items.equals(other);
    }

    @Override
    public int hashCode() {
        return items.hashCode();
    }

    static final class Sorted<E> extends UnmodifiableSet<E> implements SortedSet<E> {
        private final SortedSet<E> sorted;

        Sorted(SortedSet<E> sorted) {
            super(sorted);
            this.sorted = sorted;
        }

        @Override
        public Comparator<? super E> comparator() {
            return sorted.comparator();
        }

        @Override
        public SortedSet<E> subSet(E from, E to) {
            return new Sorted<E>(sorted.subSet(from, to));
        }

        @Override
        public SortedSet<E> headSet(E to) {
            return new Sorted<E>(sorted.headSet(to));
        }

        @Override
        public SortedSet<E> tailSet(E from) {
            return new Sorted<E>(sorted.tailSet(from));
        }

        @Override
        public E first() {
            return sorted.first();
        }

        @Override
        public E last() {
            return sorted.last();
        }
    }
}
