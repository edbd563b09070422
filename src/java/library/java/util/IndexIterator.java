package java.util;

/** Walks a list by its indexes, and fails once the list is changed by other means. */
class IndexIterator<E> implements ListIterator<E> {
    static final int NONE = -1;

    private final AbstractList<E> list;
    int position;
    int lastGiven = NONE;
    int expectedModCount;

    IndexIterator(AbstractList<E> list, int position) {
        this.list = list;
        this.position = position;
        this.expectedModCount = list.modCount;
    }

    @Override
    public boolean hasNext() {
        return position != list.size();
    }

    @Override
    public E next() {
        E element = give(position);
        position++;
        return element;
    }

    @Override
    public boolean hasPrevious() {
        return position != 0;
    }

    @Override
    public E previous() {
        E element = give(position - 1);
        position--;
        return element;
    }

    @Override
    public int nextIndex() {
        return position;
    }

    @Override
    public int previousIndex() {
        return position - 1;
    }

    @Override
    public void remove() {
        checkCurrent();
        list.remove(lastGiven);
        resumeAt(lastGiven);
    }

    @Override
    public void set(E element) {
        checkCurrent();
        list.set(lastGiven, element);
        expectedModCount = list.modCount;
    }

    @Override
    public void add(E element) {
        list.checkUnchanged(expectedModCount);
        list.add(position, element);
        resumeAt(position + 1);
    }

    E give(int index) {
        list.checkUnchanged(expectedModCount);
        try {
            E element = list.get(index);
            lastGiven = index;
            return element;
        } catch (IndexOutOfBoundsException pastTheEnd) {
            throw new NoSuchElementException(pastTheEnd);
        }
    }

    /** What {@link #give} does for a list in an array. */
    final E giveFrom(Object[] elements, int size, int index) {
        list.checkUnchanged(expectedModCount);
        if (index < 0 || index >= size) {
            throw new NoSuchElementException();
        }
        lastGiven = index;
        return (E) elements[index];
    }

    private void checkCurrent() {
        if (lastGiven == NONE) {
            throw new IllegalStateException();
        }
        list.checkUnchanged(expectedModCount);
    }

    private void resumeAt(int index) {
        position = index;
        lastGiven = NONE;
        expectedModCount = list.modCount;
    }
}
