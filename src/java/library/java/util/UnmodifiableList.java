package java.util;

import java.util.function.UnaryOperator;

/** A read-only view of a list. */
class UnmodifiableList<E> extends UnmodifiableCollection<E> implements List<E> {
    UnmodifiableList(List<? extends E> items) {
        super(items);
    }

    static <E> List<E> over(List<? extends E> items) {
        return items instanceof RandomAccess ? new Collections.UnmodifiableRandomAccessList<E>(items)
                : new UnmodifiableList<E>(items);
    }

    @Override
    public E get(int index) {
        return list().get(index);
    }

    @Override
    public int indexOf(Object element) {
        return list().indexOf(element);
    }

    @Override
    public int lastIndexOf(Object element) {
        return list().lastIndexOf(element);
    }

    @Override
    public ListIterator<E> listIterator() {
        return listIterator(0);
    }

    @Override
    public ListIterator<E> listIterator(int index) {
        return new ListCursor<E>(list().listIterator(index));
    }

    @Override
    public List<E> subList(int from, int to) {
        return UnmodifiableList.<E>over(list().subList(from, to));
    }

    @Override
    public boolean equals(Object other) {
        return other == this || items.equals(other);
    }

    @Override
    public int hashCode() {
        return items.hashCode();
    }

    @Override
    public E set(int index, E element) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void add(int index, E element) {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean addAll(int index, Collection<? extends E> others) {
        throw new UnsupportedOperationException();
    }

    @Override
    public E remove(int index) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void replaceAll(UnaryOperator<E> operator) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void sort(Comparator<? super E> order) {
        throw new UnsupportedOperationException();
    }

    private List<E> list() {
        return (List<E>) items;
    }

    private static final class ListCursor<E> extends UnmodifiableCollection.Cursor<E>
            implements ListIterator<E> {
        private final ListIterator<E> twoWay;

        ListCursor(ListIterator<E> twoWay) {
            super(twoWay);
            this.twoWay = twoWay;
        }

        @Override
        public boolean hasPrevious() {
            return twoWay.hasPrevious();
        }

        @Override
        public E previous() {
            return twoWay.previous();
        }

        @Override
        public int nextIndex() {
            return twoWay.nextIndex();
        }

        @Override
        public int previousIndex() {
            return twoWay.previousIndex();
        }

        @Override
        public void set(E element) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void add(E element) {
            throw new UnsupportedOperationException();
        }
    }
}
