package java.util;

/** A list made from {@code get} and {@code size}. */
public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
    protected transient int modCount;

    protected AbstractList() {}

    public abstract E get(int index);

    public boolean add(E element) {
        add(size(), element);
        return true;
    }

    public E set(int index, E element) {
        throw new UnsupportedOperationException();
    }

    public void add(int index, E element) {
        throw new UnsupportedOperationException();
    }

    public E remove(int index) {
        throw new UnsupportedOperationException();
    }

    public int indexOf(Object element) {
        ListIterator<E> cursor = listIterator();
        return advancePast(element, cursor) ? cursor.previousIndex() : -1;
    }

    public int lastIndexOf(Object element) {
        ListIterator<E> cursor = listIterator(size());
        return advancePast(element, new BackwardIterator<E>(cursor)) ? cursor.nextIndex() : -1;
    }

    public void clear() {
        removeRange(0, size());
    }

    public boolean addAll(int index, Collection<? extends E> others) {
        Bounds.checkPosition(index, size());
        int position = index;
        for (E element : others) {
            add(position++, element);
        }
        return position > index;
    }

    public Iterator<E> iterator() {
        return new IndexIterator<E>(this, 0);
    }

    public ListIterator<E> listIterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator(int index) {
        Bounds.checkPosition(index, size());
        return new IndexIterator<E>(this, index);
    }

    public List<E> subList(int from, int to) {
        Bounds.checkSubList(from, to, size());
        return ListWindow.of(this, null, from, to - from);
    }

    @Override
    public boolean equals(Object other) {
        if (other == this || !(other instanceof List)) {
            return other == this;
        }
        Iterator<?> theirs = ((List<?>) other).iterator();
        for (E element : this) {
            if (!theirs.hasNext() || !Objects.equals(element, theirs.next())) {
                return false;
            }
        }
        return !theirs.hasNext();
    }

    @Override
    public int hashCode() {
        int hash = 1;
        for (E element : this) {
            hash = 31 * hash + (element == null ? 0 : element.hashCode());
        }
        return hash;
    }

    protected void removeRange(int from, int to) {
        ListIterator<E> cursor = listIterator(from);
        for (int remaining = to - from; remaining > 0; remaining--) {
            cursor.next();
            cursor.remove();
        }
    }

    final void checkUnchanged(int expectedModCount) {
        if (modCount != expectedModCount) {
            throw new ConcurrentModificationException();
        }
    }
}
