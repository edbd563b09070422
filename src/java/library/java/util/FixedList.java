package java.util;

import java.io.Serializable;

/** An array seen as a list: its elements can be replaced, but not added or removed. */
class FixedList<E> extends AbstractList<E> implements RandomAccess, Serializable {
    private final E[] elements;

    FixedList(E[] elements) {
        this.elements = Objects.requireNonNull(elements);
    }

    @Override
    public int size() {
        return elements.length;
    }

    @Override
    public E get(int index) {
        return elements[index];
    }

    @Override
    public E set(int index, E element) {
        E replaced = elements[index];
        elements[index] = element;
        return replaced;
    }

    @Override
    public Object[] toArray() {
        return Slots.resized(elements, elements.length);
    }

    @Override
    public void sort(Comparator<? super E> order) {
        StableSort.sort(elements, 0, elements.length, order);
    }

    @Override
    public Iterator<E> iterator() {
        return new Iterator<E>() {
            private int position;

            @Override
            public boolean hasNext() {
                return position < elements.length;
            }

            @Override
            public E next() {
                if (position >= elements.length) {
                    throw new NoSuchElementException();
                }
                return elements[position++];
            }
        };
    }
}
