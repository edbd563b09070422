package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import jdk.internal.Nulls;

/** A list in an array that grows. */
public class ArrayList<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    private static final Object[] NO_ELEMENTS = {};
    private static final int FIRST_CAPACITY = 10;

    private Object[] elements;
    private int size;

    public ArrayList() {
        elements = NO_ELEMENTS;
    }

    public ArrayList(int capacity) {
        if (capacity < 0) {
            throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        }
        elements = new Object[capacity];
    }

    public ArrayList(Collection<? extends E> source) {
        Object[] copied = Nulls.elementsOf(source);
        size = copied.length;
        elements = Slots.resized(copied, size);
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public E get(int index) {
        if (index < 0 || index >= size) {
            throw outside(index);
        }
        return (E) elements[index];
    }

    public E set(int index, E element) {
        if (index < 0 || index >= size) {
            throw outside(index);
        }
        E replaced = (E) elements[index];
        elements[index] = element;
        return replaced;
    }

    public boolean add(E element) {
        int end = size;
        if (end == elements.length) {
            growTo(end + 1);
        }
        elements[end] = element;
        size = end + 1;
        modCount++;
        return true;
    }

    public void add(int index, E element) {
        Bounds.checkPosition(index, size);
        openGap(index, 1);
        elements[index] = element;
    }

    public boolean addAll(Collection<? extends E> others) {
        return insert(size, Nulls.elementsOf(others));
    }

    public boolean addAll(int index, Collection<? extends E> others) {
        Bounds.checkPosition(index, size);
        return insert(index, Nulls.elementsOf(others));
    }

    public E remove(int index) {
        if (index < 0 || index >= size) {
            throw outside(index);
        }
        E removed = (E) elements[index];
        closeGap(index, index + 1);
        return removed;
    }

    public boolean remove(Object element) {
        int index = Slots.indexOf(element, elements, 0, size);
        if (index >= 0) {
            closeGap(index, index + 1);
        }
        return index >= 0;
    }

    public void clear() {
        closeGap(0, size);
    }

    protected void removeRange(int from, int to) {
        if (from > to) {
            throw new IndexOutOfBoundsException("From Index: " + from + " > To Index: " + to);
        }
        closeGap(from, to);
    }

    @Override
    public boolean removeIf(Predicate<? super E> filter) {
        return removeMatching(filter);
    }

    @Override
    boolean removeByMembership(Collection<?> others, boolean member) {
        Objects.requireNonNull(others);
        return removeMatching(element -> others.contains(element) == member);
    }

    public boolean contains(Object element) {
        return indexOf(element) >= 0;
    }

    public int indexOf(Object element) {
        return Slots.indexOf(element, elements, 0, size);
    }

    public int lastIndexOf(Object element) {
        return Slots.lastIndexOf(element, elements, size);
    }

    public Object[] toArray() {
        return Slots.resized(elements, size);
    }

    public <T> T[] toArray(T[] target) {
        return Slots.export(elements, size, target);
    }

    public Iterator<E> iterator() {
        return new Cursor<E>(this, 0);
    }

    public ListIterator<E> listIterator(int index) {
        Bounds.checkPosition(index, size);
        return new Cursor<E>(this, index);
    }

    @Override
    public Spliterator<E> spliterator() {
        return new ArraySpliterator<E>(this, () -> elements);
    }

    @Override
    public void forEach(Consumer<? super E> action) {
        Objects.requireNonNull(action);
        int expected = modCount;
        for (int index = 0; index < size && modCount == expected; index++) {
            action.accept((E) elements[index]);
        }
        checkUnchanged(expected);
    }

    @Override
    public void replaceAll(UnaryOperator<E> operator) {
        Objects.requireNonNull(operator);
        int expected = modCount;
        for (int index = 0; index < size && modCount == expected; index++) {
            elements[index] = operator.apply((E) elements[index]);
        }
        checkUnchanged(expected);
        modCount++;
    }

    @Override
    public void sort(Comparator<? super E> order) {
        int expected = modCount;
        StableSort.sort(elements, 0, size, order);
        checkUnchanged(expected);
        modCount++;
    }

    public void ensureCapacity(int capacity) {
        if (capacity > elements.length && (elements != NO_ELEMENTS || capacity > FIRST_CAPACITY)) {
            modCount++;
            growTo(capacity);
        }
    }

    public void trimToSize() {
        modCount++;
        elements = Slots.resized(elements, size);
    }

    @Override
    public Object clone() {
        ArrayList<?> copy = (ArrayList<?>) shallowCopy();
        copy.elements = Slots.resized(elements, size);
        return copy;
    }

    private IndexOutOfBoundsException outside(int index) {
        return Bounds.outside("Index " + index, size);
    }

    private void growTo(int needed) {
        int roomy = elements == NO_ELEMENTS ? FIRST_CAPACITY : elements.length + elements.length / 2;
        elements = Slots.resized(elements, needed > roomy ? needed : roomy);
    }

    private void openGap(int index, int width) {
        if (size + width > elements.length) {
            growTo(size + width);
        }
        System.arraycopy(elements, index, elements, index + width, size - index);
        size += width;
        modCount++;
    }

    private void closeGap(int from, int to) {
        if (to != size) {
            System.arraycopy(elements, to, elements, from, size - to);
        }
        for (int count = to - from; count > 0; count--) {
            elements[--size] = null;
        }
        modCount++;
    }

    private boolean insert(int index, Object[] added) {
        openGap(index, added.length);
        System.arraycopy(added, 0, elements, index, added.length);
        return added.length > 0;
    }

    private boolean removeMatching(Predicate<? super E> filter) {
        int expected = modCount;
        boolean[] dropped = Slots.<E>matches(elements, size, filter);
        checkUnchanged(expected);
        size = Slots.compact(elements, dropped);
        if (size == dropped.length) {
            return false;
        }
        modCount++;
        return true;
    }

    /** Reads the array directly, since every for-each loop over a list comes through here. */
    private static final class Cursor<E> extends IndexIterator<E> {
        private final ArrayList<E> owner;

        Cursor(ArrayList<E> owner, int position) {
            super(owner, position);
            this.owner = owner;
        }

        @Override
        public boolean hasNext() {
            return position != owner.size;
        }

        @Override
        public E next() {
            ArrayList<E> source = owner;
            int index = position;
            if (source.modCount != expectedModCount || index >= source.size) {
                return super.next();
            }
            position = index + 1;
            lastGiven = index;
            return (E) source.elements[index];
        }

        @Override
        E give(int index) {
            return giveFrom(owner.elements, owner.size, index);
        }
    }

    /** Has the JDK's name, which a failed cast prints. */
    static final class SubList<E> extends ListWindow<E> implements RandomAccess {
        SubList(AbstractList<E> whole, ListWindow<E> outer, int offset, int size) {
            super(whole, outer, offset, size);
        }
    }
}
