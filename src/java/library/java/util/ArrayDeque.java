package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * A double-ended queue in a circular array. An iterator notices a change only when it meets an empty slot,
 * so the capacities and the side that moves on a removal are those seen in the JDK.
 */
public class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E>, Cloneable, Serializable {
    private static final int DEFAULT_CAPACITY = 16;
    private static final int DOUBLES_BELOW = 64;

    /** Always has a free slot. */
    private Object[] elements;
    private int head;
    private int size;

    public ArrayDeque() {
        this(DEFAULT_CAPACITY);
    }

    public ArrayDeque(int capacity) {
        elements = new Object[capacity < 1 ? 1 : capacity + 1];
    }

    public ArrayDeque(Collection<? extends E> source) {
        this(source.size());
        appendAll(source);
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public void addFirst(E element) {
        Objects.requireNonNull(element);
        head = slot(-1);
        elements[head] = element;
        if (++size == elements.length) {
            grow(1);
        }
    }

    public void addLast(E element) {
        if (element == null) {
            throw new NullPointerException();
        }
        elements[(head + size) % elements.length] = element;
        if (++size == elements.length) {
            grow(1);
        }
    }

    public E pollFirst() {
        E element = (E) elements[head];
        if (size > 0) {
            elements[head] = null;
            head = (head + 1) % elements.length;
            size--;
        }
        return element;
    }

    public E pollLast() {
        E element = peekLast();
        if (size > 0) {
            elements[slot(--size)] = null;
        }
        return element;
    }

    public E peekFirst() {
        return (E) elements[head];
    }

    public E peekLast() {
        return (E) elements[slot(size - 1)];
    }

    public E removeFirst() {
        return AbstractQueue.present(pollFirst());
    }

    public E removeLast() {
        return AbstractQueue.present(pollLast());
    }

    public E getFirst() {
        return AbstractQueue.present(peekFirst());
    }

    public E getLast() {
        return AbstractQueue.present(peekLast());
    }

    public boolean add(E element) {
        addLast(element);
        return true;
    }

    public boolean offer(E element) {
        return offerLast(element);
    }

    public boolean offerFirst(E element) {
        addFirst(element);
        return true;
    }

    public void push(E element) {
        addFirst(element);
    }

    public boolean offerLast(E element) {
        addLast(element);
        return true;
    }

    public E poll() {
        return pollFirst();
    }

    public E pop() {
        return removeFirst();
    }

    public E peek() {
        return peekFirst();
    }

    public E remove() {
        return removeFirst();
    }

    public E element() {
        return getFirst();
    }

    public boolean addAll(Collection<? extends E> others) {
        int before = size;
        int missing = size + others.size() + 1 - elements.length;
        if (missing > 0) {
            grow(missing);
        }
        appendAll(others);
        return size > before;
    }

    public boolean removeFirstOccurrence(Object element) {
        return remove(element);
    }

    public boolean removeLastOccurrence(Object element) {
        return removeNext(element, descendingIterator());
    }

    @Override
    public boolean removeIf(Predicate<? super E> filter) {
        Object[] inOrder = toArray();
        int end = slot(size);
        boolean[] dropped = Slots.<E>matches(inOrder, size, filter);
        checkEnd(end);
        size = Slots.compact(inOrder, dropped);
        for (int offset = 0; offset < inOrder.length; offset++) {
            elements[slot(offset)] = inOrder[offset];
        }
        return size < inOrder.length;
    }

    @Override
    boolean removeByMembership(Collection<?> others, boolean member) {
        Objects.requireNonNull(others);
        return removeIf(element -> others.contains(element) == member);
    }

    public void clear() {
        while (size > 0) {
            elements[slot(--size)] = null;
        }
        head = 0;
    }

    public Iterator<E> iterator() {
        return new Cursor(head, 1);
    }

    public Iterator<E> descendingIterator() {
        return new Cursor(slot(size - 1), -1);
    }

    @Override
    public Spliterator<E> spliterator() {
        // It keeps no count of changes, so a stream notices none.
        return new WatchingSpliterator<E>(this, Spliterator.ORDERED | Spliterator.NONNULL, () -> 0, this::visitSlots);
    }

    @Override
    public void forEach(Consumer<? super E> action) {
        Objects.requireNonNull(action);
        int end = slot(size);
        visitSlots(action);
        checkEnd(end);
    }

    @Override
    public ArrayDeque<E> clone() {
        ArrayDeque<E> copy = (ArrayDeque<E>) shallowCopy();
        copy.elements = elements.clone();
        return copy;
    }

    /** The slot of the element so far from the head; -1 is the one before it. */
    private int slot(int offset) {
        return (head + offset + elements.length) % elements.length;
    }

    private void visitSlots(Consumer<? super E> action) {
        Object[] slots = elements;
        for (int index = head, end = slot(size); index != end; index = (index + 1) % slots.length) {
            action.accept((E) slots[index]);
        }
    }

    private void checkEnd(int expected) {
        if (slot(size) != expected) {
            throw new ConcurrentModificationException();
        }
    }

    private void appendAll(Collection<? extends E> others) {
        others.forEach(element -> addLast(element));
    }

    /** If the elements wrap round, those from the head on move to the new end. */
    private void grow(int missing) {
        int old = elements.length;
        int extra = Math.max(missing, old < DOUBLES_BELOW ? old + 2 : old / 2);
        elements = Slots.resized(elements, old + extra);
        if (head + size >= old) {
            System.arraycopy(elements, head, elements, head + extra, old - head);
            Slots.clear(elements, head, head + extra);
            head += extra;
        }
    }

    /** Closes the gap from the shorter side, and gives the direction in which that side moved. */
    private int removeSlot(int index) {
        int offset = (index - head + elements.length) % elements.length;
        int direction = offset < size - 1 - offset ? 1 : -1;
        int end = direction > 0 ? 0 : size - 1;
        for (; offset != end; offset -= direction) {
            elements[slot(offset)] = elements[slot(offset - direction)];
        }
        elements[slot(end)] = null;
        head = slot(direction > 0 ? 1 : 0);
        size--;
        return direction;
    }

    private final class Cursor implements Iterator<E> {
        private final int direction;
        private int index;
        private int remaining = size;
        private int lastGiven = IndexIterator.NONE;

        Cursor(int index, int direction) {
            this.index = index;
            this.direction = direction;
        }

        @Override
        public boolean hasNext() {
            return remaining > 0;
        }

        @Override
        public E next() {
            if (remaining == 0) {
                throw new NoSuchElementException();
            }
            if (elements[index] == null) {
                throw new ConcurrentModificationException();
            }
            lastGiven = index;
            index = (index + direction + elements.length) % elements.length;
            remaining--;
            return (E) elements[lastGiven];
        }

        @Override
        public void remove() {
            if (lastGiven == IndexIterator.NONE) {
                throw new IllegalStateException();
            }
            if (removeSlot(lastGiven) != direction) {
                index = lastGiven;
            }
            lastGiven = IndexIterator.NONE;
        }
    }
}
