package java.util;

import jdk.internal.Nulls;

/** A list made from {@code listIterator} and {@code size}. */
public abstract class AbstractSequentialList<E> extends AbstractList<E> {
    protected AbstractSequentialList() {}

    public abstract ListIterator<E> listIterator(int index);

    public Iterator<E> iterator() {
        return listIterator();
    }

    public E get(int index) {
        return take(listIterator(index), index);
    }

    public E set(int index, E element) {
        ListIterator<E> cursor = listIterator(index);
        E replaced = take(cursor, index);
        cursor.set(element);
        return replaced;
    }

    public void add(int index, E element) {
        listIterator(index).add(element);
    }

    public E remove(int index) {
        ListIterator<E> cursor = listIterator(index);
        E removed = take(cursor, index);
        cursor.remove();
        return removed;
    }

    public boolean addAll(int index, Collection<? extends E> others) {
        ListIterator<E> cursor = listIterator(index);
        Object[] added = Nulls.elementsOf(others);
        for (Object element : added) {
            cursor.add((E) element);
        }
        return added.length > 0;
    }

    private E take(ListIterator<E> cursor, int index) {
        if (!cursor.hasNext()) {
            throw new IndexOutOfBoundsException("Index: " + index);
        }
        return cursor.next();
    }
}
