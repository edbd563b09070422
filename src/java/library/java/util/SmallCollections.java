package java.util;

import java.io.Serializable;
import java.util.function.Predicate;

/** The empty, single and repeated collections. They refuse only the changes that would do something. */
final class SmallCollections {
    private SmallCollections() {}

    static class Repeated<E> extends AbstractList<E> implements RandomAccess, Serializable {
        private final int size;
        private final E element;

        Repeated(int size, E element) {
            this.size = size;
            this.element = element;
        }

        @Override
        public int size() {
            return size;
        }

        @Override
        public E get(int index) {
            if (index < 0 || index >= size) {
                throw Bounds.indexAndSize(index, size);
            }
            return element;
        }
    }

    static final class SingleList<E> extends Repeated<E> {
        SingleList(E element) {
            super(1, element);
        }

        @Override
        public void sort(Comparator<? super E> order) {
            // One element is in order already, so this is no change to refuse.
        }

        @Override
        public boolean removeIf(Predicate<? super E> filter) {
            throw new UnsupportedOperationException();
        }
    }

    static final class EmptyList<E> extends AbstractList<E> implements RandomAccess, Serializable {
        @Override
        public int size() {
            return 0;
        }

        @Override
        public E get(int index) {
            throw new IndexOutOfBoundsException("Index: " + index);
        }

        @Override
        public Iterator<E> iterator() {
            return new ArrayList<E>().iterator();
        }
    }

    /** A set of the elements of a list that has no two alike. */
    static final class ListedSet<E> extends AbstractSet<E> implements Serializable {
        private final List<E> items;

        ListedSet(List<E> items) {
            this.items = items;
        }

        @Override
        public int size() {
            return items.size();
        }

        @Override
        public Iterator<E> iterator() {
            return items.iterator();
        }
    }

    /** A read-only map, except that it lets pass a removal that removes nothing. */
    static final class ListedMap<K, V> extends UnmodifiableMap<K, V> {
        ListedMap(Set<Map.Entry<K, V>> entries) {
            super(new AbstractMap<K, V>() {
                @Override
                public Set<Map.Entry<K, V>> entrySet() {
                    return entries;
                }
            });
        }

        @Override
        public V remove(Object key) {
            return containsKey(key) ? super.remove(key) : null;
        }

        @Override
        public void clear() {
            if (!isEmpty()) {
                super.clear();
            }
        }
    }
}
