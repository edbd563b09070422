package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A binary heap with the least element on top. Iteration shows the heap's array. */
public class PriorityQueue<E> extends AbstractQueue<E> implements Serializable {
    private static final int DEFAULT_CAPACITY = 11;

    Object[] elements;
    private int size;
    int modCount;
    /** Null for the natural order. */
    private final Comparator<? super E> order;

    public PriorityQueue() {
        this(DEFAULT_CAPACITY, null);
    }

    public PriorityQueue(int capacity) {
        this(capacity, null);
    }

    public PriorityQueue(Comparator<? super E> order) {
        this(DEFAULT_CAPACITY, order);
    }

    public PriorityQueue(int capacity, Comparator<? super E> order) {
        if (capacity < 1) {
            throw new IllegalArgumentException();
        }
        this.elements = new Object[capacity];
        this.order = order;
    }

    public PriorityQueue(Collection<? extends E> source) {
        boolean ordered = source instanceof SortedSet || source instanceof PriorityQueue;
        order = ordered ? (Comparator<? super E>) orderOf(source) : null;
        Object[] copied = source.toArray();
        for (Object element : copied) {
            Objects.requireNonNull(element);
        }
        size = copied.length;
        elements = Slots.resized(copied, size + 1);
        if (!ordered) {
            rebuild();
        }
    }

    public PriorityQueue(PriorityQueue<? extends E> source) {
        this((Collection<? extends E>) source);
    }

    public PriorityQueue(SortedSet<? extends E> source) {
        this((Collection<? extends E>) source);
    }

    public Comparator<? super E> comparator() {
        return order;
    }

    public int size() {
        return size;
    }

    public boolean offer(E element) {
        Objects.requireNonNull(element);
        modCount++;
        if (size == elements.length) {
            elements = Slots.resized(elements, 2 * size);
        }
        // In the natural order even a lone element must be Comparable.
        rise(size, order == null ? (Comparable<?>) element : element);
        size++;
        return true;
    }

    public E peek() {
        return (E) elements[0];
    }

    public E poll() {
        E least = (E) elements[0];
        if (size > 0) {
            removeAt(0);
        }
        return least;
    }

    public boolean remove(Object element) {
        int index = Slots.indexOf(element, elements, 0, size);
        if (index >= 0) {
            removeAt(index);
        }
        return index >= 0;
    }

    @Override
    public boolean removeIf(Predicate<? super E> filter) {
        int expected = ++modCount;
        boolean[] dropped = Slots.<E>matches(elements, size, filter);
        checkUnchanged(expected);
        size = Slots.compact(elements, dropped);
        if (size < dropped.length) {
            rebuild();
        }
        return size < dropped.length;
    }

    @Override
    boolean removeByMembership(Collection<?> others, boolean member) {
        Objects.requireNonNull(others);
        return removeIf(element -> others.contains(element) == member);
    }

    public void clear() {
        Slots.clear(elements, 0, size);
        size = 0;
        modCount++;
    }

    public Iterator<E> iterator() {
        return new Cursor();
    }

    @Override
    public final Spliterator<E> spliterator() {
        return new HeapSpliterator<E>(this);
    }

    @Override
    public void forEach(Consumer<? super E> action) {
        Objects.requireNonNull(action);
        int expected = modCount;
        for (int index = 0, end = size; index < end; index++) {
            action.accept((E) elements[index]);
        }
        checkUnchanged(expected);
    }

    private static Comparator<?> orderOf(Collection<?> source) {
        if (source instanceof SortedSet) {
            return ((SortedSet<?>) source).comparator();
        }
        return ((PriorityQueue<?>) source).comparator();
    }

    void checkUnchanged(int expectedModCount) {
        if (modCount != expectedModCount) {
            throw new ConcurrentModificationException();
        }
    }

    private int compare(Object first, Object second) {
        return order == null ? ((Comparable<E>) first).compareTo((E) second) : order.compare((E) first, (E) second);
    }

    private void rebuild() {
        for (int index = size / 2 - 1; index >= 0; index--) {
            sink(index, elements[index]);
        }
    }

    /** Fills the hole with the last element, and gives the index at which that one came to rest. */
    private int removeAt(int hole) {
        Object last = elements[--size];
        elements[size] = null;
        modCount++;
        if (hole == size) {
            return hole;
        }
        int rest = sink(hole, last);
        return rest == hole ? rise(hole, last) : rest;
    }

    private int rise(int start, Object element) {
        int hole = start;
        while (hole > 0 && compare(element, elements[(hole - 1) / 2]) < 0) {
            elements[hole] = elements[(hole - 1) / 2];
            hole = (hole - 1) / 2;
        }
        elements[hole] = element;
        return hole;
    }

    private int sink(int start, Object element) {
        Object[] heap = elements;
        int hole = start;
        for (int child = 2 * hole + 1; child < size; child = 2 * hole + 1) {
            if (child + 1 < size && compare(heap[child], heap[child + 1]) > 0) {
                child++;
            }
            if (compare(element, heap[child]) <= 0) {
                break;
            }
            heap[hole] = heap[child];
            hole = child;
        }
        heap[hole] = element;
        return hole;
    }

    private final class Cursor implements Iterator<E> {
        /** The elements that removals moved behind the cursor; they are given at the end. */
        private final List<E> passedOver = new ArrayList<E>();
        private int position;
        private E lastGiven;
        private boolean lastWasPassedOver;
        private int expectedModCount = modCount;

        @Override
        public boolean hasNext() {
            return position < size || !passedOver.isEmpty();
        }

        @Override
        public E next() {
            checkUnchanged(expectedModCount);
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            lastWasPassedOver = position >= size;
            lastGiven = lastWasPassedOver ? passedOver.remove(0) : (E) elements[position++];
            return lastGiven;
        }

        @Override
        public void remove() {
            checkUnchanged(expectedModCount);
            if (lastGiven == null) {
                throw new IllegalStateException();
            }
            if (lastWasPassedOver) {
                removeAt(indexOfLastGiven());
            } else {
                removeJustBehind();
            }
            lastGiven = null;
            expectedModCount = modCount;
        }

        private int indexOfLastGiven() {
            int index = 0;
            while (elements[index] != lastGiven) {
                index++;
            }
            return index;
        }

        private void removeJustBehind() {
            int rest = removeAt(position - 1);
            if (rest < position - 1) {
                passedOver.add((E) elements[rest]);
            } else {
                position--;
            }
        }
    }
}
