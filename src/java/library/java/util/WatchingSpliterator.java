package java.util;

import java.util.function.Consumer;
import java.util.function.IntSupplier;

/** Feeds a stream from a collection that is no list, and notices a change only after the action has run. */
class WatchingSpliterator<E> extends IteratorSpliterator<E> {
    private final IntSupplier modCount;
    /** Gives every element to an action, whatever that changes. */
    private final Consumer<Consumer<? super E>> walk;
    private boolean begun;

    WatchingSpliterator(Collection<E> items, int traits, IntSupplier modCount, Consumer<Consumer<? super E>> walk) {
        super(items, traits);
        this.modCount = modCount;
        this.walk = walk;
    }

    @Override
    public boolean tryAdvance(Consumer<? super E> action) {
        begun = true;
        int expected = modCount.getAsInt();
        boolean advanced = super.tryAdvance(action);
        checkUnchanged(expected);
        return advanced;
    }

    @Override
    public void forEachRemaining(Consumer<? super E> action) {
        if (begun) {
            super.forEachRemaining(action);
            return;
        }
        begun = true;
        int expected = modCount.getAsInt();
        walk.accept(action);
        finish();
        checkUnchanged(expected);
    }

    private void checkUnchanged(int expected) {
        if (modCount.getAsInt() != expected) {
            throw new ConcurrentModificationException();
        }
    }
}
