package java.util;

/** What {@code subList} gives: a live view of a stretch of a list. */
class ListWindow<E> extends AbstractList<E> {
    private final AbstractList<E> whole;
    /** The window that this one was cut from, which grows and shrinks with it; or null. */
    private final ListWindow<E> outer;
    private final int offset;
    private int size;

    ListWindow(AbstractList<E> whole, ListWindow<E> outer, int offset, int size) {
        this.whole = whole;
        this.outer = outer;
        this.offset = offset;
        this.size = size;
        this.modCount = outer == null ? whole.modCount : outer.modCount;
    }

    static <E> List<E> of(AbstractList<E> whole, ListWindow<E> outer, int offset, int size) {
        if (whole instanceof ArrayList) {
            return new ArrayList.SubList<E>(whole, outer, offset, size);
        }
        if (whole instanceof RandomAccess) {
            return new Indexed<E>(whole, outer, offset, size);
        }
        return new ListWindow<E>(whole, outer, offset, size);
    }

    @Override
    public int size() {
        whole.checkUnchanged(modCount);
        return size;
    }

    @Override
    public E get(int index) {
        return whole.get(elementAt(index));
    }

    @Override
    public E set(int index, E element) {
        return whole.set(elementAt(index), element);
    }

    @Override
    public void add(int index, E element) {
        whole.add(positionAt(index), element);
        grewBy(1);
    }

    @Override
    public E remove(int index) {
        E removed = whole.remove(elementAt(index));
        grewBy(-1);
        return removed;
    }

    @Override
    public boolean addAll(Collection<? extends E> others) {
        return addAll(size, others);
    }

    @Override
    public boolean addAll(int index, Collection<? extends E> others) {
        Bounds.checkPosition(index, size);
        int count = others.size();
        if (count > 0) {
            whole.addAll(positionAt(index), others);
            grewBy(count);
        }
        return count > 0;
    }

    @Override
    protected void removeRange(int from, int to) {
        whole.removeRange(positionAt(from), offset + to);
        grewBy(from - to);
    }

    @Override
    public Iterator<E> iterator() {
        return listIterator(0);
    }

    @Override
    public ListIterator<E> listIterator(int index) {
        whole.checkUnchanged(modCount);
        return new Cursor(whole.listIterator(positionAt(index)));
    }

    @Override
    public List<E> subList(int from, int to) {
        Bounds.checkSubList(from, to, size);
        return of(whole, this, offset + from, to - from);
    }

    private int elementAt(int index) {
        Objects.checkIndex(index, size);
        return positionAt(index);
    }

    private int positionAt(int index) {
        Bounds.checkPosition(index, size);
        whole.checkUnchanged(modCount);
        return offset + index;
    }

    private void grewBy(int count) {
        for (ListWindow<E> window = this; window != null; window = window.outer) {
            window.size += count;
            window.modCount = whole.modCount;
        }
    }

    private static final class Indexed<E> extends ListWindow<E> implements RandomAccess {
        Indexed(AbstractList<E> whole, ListWindow<E> outer, int offset, int size) {
            super(whole, outer, offset, size);
        }
    }

    private final class Cursor implements ListIterator<E> {
        private final ListIterator<E> inWhole;

        Cursor(ListIterator<E> inWhole) {
            this.inWhole = inWhole;
        }

        @Override
        public boolean hasNext() {
            return nextIndex() < size;
        }

        @Override
        public E next() {
            checkFresh();
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            return inWhole.next();
        }

        @Override
        public boolean hasPrevious() {
            return nextIndex() > 0;
        }

        @Override
        public E previous() {
            checkFresh();
            if (!hasPrevious()) {
                throw new NoSuchElementException();
            }
            return inWhole.previous();
        }

        @Override
        public int nextIndex() {
            return inWhole.nextIndex() - offset;
        }

        @Override
        public int previousIndex() {
            return nextIndex() - 1;
        }

        @Override
        public void remove() {
            inWhole.remove();
            grewBy(-1);
        }

        @Override
        public void set(E element) {
            inWhole.set(element);
        }

        @Override
        public void add(E element) {
            inWhole.add(element);
            grewBy(1);
        }

        /** A window on an ArrayList reports a change before it reports its end; the others, after. */
        private void checkFresh() {
            if (whole instanceof ArrayList && inWhole instanceof IndexIterator) {
                whole.checkUnchanged(((IndexIterator<E>) inWhole).expectedModCount);
            }
        }
    }
}
