package java.util;

import java.util.function.Consumer;

/** Feeds a stream from as many slots of a priority queue as were filled when the stream began. */
final class HeapSpliterator<E> extends Spliterators.AbstractSpliterator<E> {
    private static final int UNSTARTED = -1;

    private final PriorityQueue<E> queue;
    private int position;
    private int end = UNSTARTED;
    private int expectedModCount;

    HeapSpliterator(PriorityQueue<E> queue) {
        super(0, SIZED | NONNULL);
        this.queue = queue;
    }

    @Override
    public boolean tryAdvance(Consumer<? super E> action) {
        if (estimateSize() == 0) {
            return false;
        }
        queue.checkUnchanged(expectedModCount);
        action.accept((E) queue.elements[position++]);
        return true;
    }

    @Override
    public void forEachRemaining(Consumer<? super E> action) {
        Object[] slots = queue.elements;
        while (estimateSize() > 0 && slots[position] != null) {
            action.accept((E) slots[position++]);
        }
        queue.checkUnchanged(expectedModCount);
    }

    @Override
    public long estimateSize() {
        if (end == UNSTARTED) {
            end = queue.size();
            expectedModCount = queue.modCount;
        }
        return end - position;
    }
}
