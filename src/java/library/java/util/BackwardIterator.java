package java.util;

/** Walks a list towards its start. */
final class BackwardIterator<E> implements Iterator<E> {
    private final ListIterator<E> cursor;

    BackwardIterator(ListIterator<E> cursor) {
        this.cursor = cursor;
    }

    @Override
    public boolean hasNext() {
        return cursor.hasPrevious();
    }

    @Override
    public E next() {
        return cursor.previous();
    }

    @Override
    public void remove() {
        cursor.remove();
    }
}
