package java.util;

/** A set kept in order. */
public interface SortedSet<E> extends Set<E> {
    Comparator<? super E> comparator();

    SortedSet<E> subSet(E from, E to);

    SortedSet<E> headSet(E to);

    SortedSet<E> tailSet(E from);

    E first();

    E last();

    @Override
    default Spliterator<E> spliterator() {
        int traits = Spliterator.DISTINCT | Spliterator.SORTED | Spliterator.ORDERED;
        return new IteratorSpliterator<E>(this, traits) {
            @Override
            public Comparator<? super E> getComparator() {
                return comparator();
            }
        };
    }
}
