package java.util;

/** A queue made from {@code offer}, {@code poll} and {@code peek}. */
public abstract class AbstractQueue<E> extends AbstractCollection<E> implements Queue<E> {
    protected AbstractQueue() {}

    public boolean add(E element) {
        if (!offer(element)) {
            throw new IllegalStateException("Queue full");
        }
        return true;
    }

    public E remove() {
        return present(poll());
    }

    public E element() {
        return present(peek());
    }

    public void clear() {
        E head = poll();
        while (head != null) {
            head = poll();
        }
    }

    public boolean addAll(Collection<? extends E> others) {
        if (Objects.requireNonNull(others) == this) {
            throw new IllegalArgumentException();
        }
        return super.addAll(others);
    }

    static <E> E present(E element) {
        if (element == null) {
            throw new NoSuchElementException();
        }
        return element;
    }
}
