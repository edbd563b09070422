package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import jdk.internal.Nulls;

/** The forerunner of ArrayList, with a visible capacity and its own wording for a bad index. */
public class Vector<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    private static final int DEFAULT_CAPACITY = 10;

    protected Object[] elementData;
    protected int elementCount;
    protected int capacityIncrement;

    public Vector() {
        this(DEFAULT_CAPACITY);
    }

    public Vector(int capacity) {
        this(capacity, 0);
    }

    public Vector(int capacity, int increment) {
        if (capacity < 0) {
            throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        }
        elementData = new Object[capacity];
        capacityIncrement = increment;
    }

    public Vector(Collection<? extends E> source) {
        Object[] copied = Nulls.elementsOf(source);
        elementCount = copied.length;
        elementData = Slots.resized(copied, elementCount);
    }

    public int size() {
        return elementCount;
    }

    public int capacity() {
        return elementData.length;
    }

    public void ensureCapacity(int capacity) {
        if (capacity > 0) {
            makeRoom(capacity);
        }
    }

    public void trimToSize() {
        modCount++;
        elementData = Slots.resized(elementData, elementCount);
    }

    public void setSize(int size) {
        makeRoom(size);
        Slots.clear(elementData, size, elementCount);
        elementCount = size;
    }

    public E get(int index) {
        if (index >= elementCount) {
            throw new ArrayIndexOutOfBoundsException(index);
        }
        return (E) elementData[index];
    }

    public E elementAt(int index) {
        checkElement(index);
        return (E) elementData[index];
    }

    public E firstElement() {
        return end(0);
    }

    public E lastElement() {
        return end(elementCount - 1);
    }

    public E set(int index, E element) {
        E replaced = get(index);
        elementData[index] = element;
        return replaced;
    }

    public void setElementAt(E element, int index) {
        checkElement(index);
        elementData[index] = element;
    }

    public boolean add(E element) {
        append(element);
        return true;
    }

    public void addElement(E element) {
        append(element);
    }

    public void add(int index, E element) {
        insertElementAt(element, index);
    }

    public void insertElementAt(E element, int index) {
        if (index > elementCount) {
            throw new ArrayIndexOutOfBoundsException(index + " > " + elementCount);
        }
        insert(index, new Object[] {element});
    }

    public boolean addAll(Collection<? extends E> others) {
        return insert(elementCount, Nulls.elementsOf(others));
    }

    public boolean addAll(int index, Collection<? extends E> others) {
        if (index < 0 || index > elementCount) {
            throw new ArrayIndexOutOfBoundsException(index);
        }
        return insert(index, Nulls.elementsOf(others));
    }

    public E remove(int index) {
        E removed = get(index);
        removeRange(index, index + 1);
        return removed;
    }

    public void removeElementAt(int index) {
        checkElement(index);
        if (index < 0) {
            throw new ArrayIndexOutOfBoundsException(index);
        }
        removeRange(index, index + 1);
    }

    public boolean remove(Object element) {
        return removeElement(element);
    }

    public boolean removeElement(Object element) {
        modCount++;
        int index = indexOf(element);
        if (index >= 0) {
            removeElementAt(index);
        }
        return index >= 0;
    }

    public void removeAllElements() {
        removeRange(0, elementCount);
    }

    protected void removeRange(int from, int to) {
        System.arraycopy(elementData, to, elementData, from, elementCount - to);
        setSize(elementCount - (to - from));
    }

    public boolean contains(Object element) {
        return indexOf(element, 0) >= 0;
    }

    public int indexOf(Object element) {
        return indexOf(element, 0);
    }

    public int indexOf(Object element, int from) {
        return Slots.indexOf(element, elementData, from, elementCount);
    }

    public int lastIndexOf(Object element) {
        return lastIndexOf(element, elementCount - 1);
    }

    public int lastIndexOf(Object element, int from) {
        if (from >= elementCount) {
            throw new IndexOutOfBoundsException(from + " >= " + elementCount);
        }
        return Slots.lastIndexOf(element, elementData, Math.max(from + 1, 0));
    }

    public void copyInto(Object[] target) {
        System.arraycopy(elementData, 0, target, 0, elementCount);
    }

    public Enumeration<E> elements() {
        return new Enumeration<E>() {
            private int position;

            @Override
            public boolean hasMoreElements() {
                return position < elementCount;
            }

            @Override
            public E nextElement() {
                if (position >= elementCount) {
                    throw new NoSuchElementException("Vector Enumeration");
                }
                return (E) elementData[position++];
            }
        };
    }

    public Iterator<E> iterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator(int index) {
        if (index < 0 || index > elementCount) {
            throw new IndexOutOfBoundsException("Index: " + index);
        }
        return new IndexIterator<E>(this, index) {
            @Override
            E give(int wanted) {
                return giveFrom(elementData, elementCount, wanted);
            }
        };
    }

    @Override
    public Spliterator<E> spliterator() {
        return new ArraySpliterator<E>(this, () -> elementData);
    }

    @Override
    public void forEach(Consumer<? super E> action) {
        int expected = modCount;
        iterator().forEachRemaining(action);
        checkUnchanged(expected);
    }

    @Override
    public void replaceAll(UnaryOperator<E> operator) {
        super.replaceAll(operator);
        modCount++;
    }

    @Override
    public void sort(Comparator<? super E> order) {
        super.sort(order);
        modCount++;
    }

    @Override
    public Object clone() {
        Vector<?> copy = (Vector<?>) shallowCopy();
        copy.elementData = Slots.resized(elementData, elementCount);
        return copy;
    }

    private void checkElement(int index) {
        if (index >= elementCount) {
            throw new ArrayIndexOutOfBoundsException(index + " >= " + elementCount);
        }
    }

    private E end(int index) {
        if (elementCount == 0) {
            throw new NoSuchElementException();
        }
        return (E) elementData[index];
    }

    private void makeRoom(int needed) {
        modCount++;
        int capacity = elementData.length;
        if (needed > capacity) {
            int grown = capacity + (capacityIncrement > 0 ? capacityIncrement : capacity);
            elementData = Slots.resized(elementData, Math.max(needed, grown));
        }
    }

    private void append(E element) {
        makeRoom(elementCount + 1);
        elementData[elementCount++] = element;
    }

    private boolean insert(int index, Object[] added) {
        makeRoom(elementCount + added.length);
        System.arraycopy(elementData, index, elementData, index + added.length, elementCount - index);
        System.arraycopy(added, 0, elementData, index, added.length);
        elementCount += added.length;
        return added.length > 0;
    }
}
