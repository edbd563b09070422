package java.util;

import java.util.function.Consumer;
import jdk.internal.Host;

/** Feeds a stream from an iterator. A collection is asked for its iterator only when the stream runs. */
class IteratorSpliterator<T> implements Spliterator<T> {
    private final Collection<? extends T> collection;
    private final int traits;
    private Iterator<? extends T> cursor;
    private long size;

    IteratorSpliterator(Collection<? extends T> collection, int traits) {
        this.collection = Objects.requireNonNull(collection);
        this.traits = sized(traits);
    }

    IteratorSpliterator(Iterator<? extends T> cursor, long size, int traits) {
        this.collection = null;
        this.cursor = Objects.requireNonNull(cursor);
        this.size = size;
        this.traits = traits;
    }

    static int sized(int traits) {
        return (traits & CONCURRENT) == 0 ? traits | SIZED | SUBSIZED : traits;
    }

    @Override
    public boolean tryAdvance(Consumer<? super T> action) {
        boolean more = started().hasNext();
        if (more) {
            action.accept(cursor.next());
        }
        return more;
    }

    @Override
    public void forEachRemaining(Consumer<? super T> action) {
        started().forEachRemaining(action);
    }

    @Override
    public Spliterator<T> trySplit() {
        throw Host.unsupported("Spliterator.trySplit");
    }

    @Override
    public long estimateSize() {
        started();
        return size;
    }

    @Override
    public int characteristics() {
        return traits;
    }

    @Override
    public Comparator<? super T> getComparator() {
        if (!hasCharacteristics(SORTED)) {
            throw new IllegalStateException();
        }
        return null;
    }

    /** For a subclass that has walked the collection by other means. */
    final void finish() {
        cursor = new FixedList<T>((T[]) new Object[0]).iterator();
    }

    private Iterator<? extends T> started() {
        if (cursor == null) {
            cursor = collection.iterator();
            size = collection.size();
        }
        return cursor;
    }
}
