package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A live view that can be read, and refuses even the changes that would do nothing. */
class UnmodifiableCollection<E> implements Collection<E>, Serializable {
    final Collection<E> items;

    UnmodifiableCollection(Collection<? extends E> items) {
        this.items = (Collection<E>) Objects.requireNonNull(items);
    }

    @Override
    public int size() {
        return items.size();
    }

    @Override
    public boolean isEmpty() {
        return items.isEmpty();
    }

    @Override
    public boolean contains(Object element) {
        return items.contains(element);
    }

    @Override
    public boolean containsAll(Collection<?> others) {
        return items.containsAll(others);
    }

    @Override
    public Object[] toArray() {
        return items.toArray();
    }

    @Override
    public <T> T[] toArray(T[] target) {
        return items.toArray(target);
    }

    @Override
    public Iterator<E> iterator() {
        return new Cursor<E>(items.iterator());
    }

    @Override
    public void forEach(Consumer<? super E> action) {
        items.forEach(action);
    }

    @Override
    public Spliterator<E> spliterator() {
        return items.spliterator();
    }

    @Override
    public String toString() {
        return items.toString();
    }

    @Override
    public boolean add(E element) {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean addAll(Collection<? extends E> others) {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean remove(Object element) {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean removeAll(Collection<?> others) {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean removeIf(Predicate<? super E> filter) {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean retainAll(Collection<?> others) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void clear() {
        throw new UnsupportedOperationException();
    }

    static class Cursor<E> implements Iterator<E> {
        private final Iterator<E> source;

        Cursor(Iterator<E> source) {
            this.source = source;
        }

        @Override
        public boolean hasNext() {
            return source.hasNext();
        }

        @Override
        public E next() {
            return source.next();
        }

        @Override
        public void remove() {
            throw new UnsupportedOperationException();
        }
    }
}
