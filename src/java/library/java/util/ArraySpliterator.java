package java.util;

import java.util.function.Consumer;
import java.util.function.Supplier;

/** Feeds a stream from a list's array. A change to the list is noticed only after the action has run. */
final class ArraySpliterator<E> implements Spliterator<E> {
    private static final int UNSTARTED = -1;

    private final AbstractList<E> list;
    private final Supplier<Object[]> storage;
    private Object[] elements;
    private int position;
    private int end = UNSTARTED;
    private int expectedModCount;

    ArraySpliterator(AbstractList<E> list, Supplier<Object[]> storage) {
        this.list = list;
        this.storage = storage;
    }

    @Override
    public boolean tryAdvance(Consumer<? super E> action) {
        if (estimateSize() == 0) {
            return false;
        }
        action.accept((E) elements[position++]);
        list.checkUnchanged(expectedModCount);
        return true;
    }

    @Override
    public void forEachRemaining(Consumer<? super E> action) {
        start();
        while (position < end) {
            action.accept((E) elements[position++]);
        }
        list.checkUnchanged(expectedModCount);
    }

    @Override
    public Spliterator<E> trySplit() {
        int half = (int) estimateSize() / 2;
        if (half == 0) {
            return null;
        }
        ArraySpliterator<E> front = new ArraySpliterator<E>(list, storage);
        front.start();
        front.position = position;
        position += half;
        front.end = position;
        return front;
    }

    @Override
    public long estimateSize() {
        start();
        return end - position;
    }

    @Override
    public int characteristics() {
        return ORDERED | SIZED | SUBSIZED;
    }

    private void start() {
        if (end == UNSTARTED) {
            elements = storage.get();
            end = list.size();
            expectedModCount = list.modCount;
        }
    }
}
