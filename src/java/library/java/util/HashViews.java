package java.util;

import java.util.function.Consumer;

/** The keys, values and entries of a HashMap, which walk its nodes directly. */
final class HashViews {
    private HashViews() {}

    static class Keys<K, V> extends MapViews.Keys<K, V> {
        private final HashMap<K, V> owner;

        Keys(HashMap<K, V> owner) {
            super(owner);
            this.owner = owner;
        }

        @Override
        public Iterator<K> iterator() {
            return new KeyCursor<K, V>(owner);
        }

        @Override
        public boolean remove(Object key) {
            return owner.removeKey(key) != null;
        }

        @Override
        public void forEach(Consumer<? super K> action) {
            Objects.requireNonNull(action);
            owner.forEachNode(node -> action.accept(node.key));
        }

        @Override
        public Spliterator<K> spliterator() {
            return source(this, owner, Spliterator.DISTINCT);
        }
    }

    static class Values<K, V> extends MapViews.Values<K, V> {
        private final HashMap<K, V> owner;

        Values(HashMap<K, V> owner) {
            super(owner);
            this.owner = owner;
        }

        @Override
        public Iterator<V> iterator() {
            return new Cursor<K, V, V>(owner) {
                @Override
                public V next() {
                    return advance().value;
                }
            };
        }

        @Override
        public void forEach(Consumer<? super V> action) {
            Objects.requireNonNull(action);
            owner.forEachNode(node -> action.accept(node.value));
        }

        @Override
        public Spliterator<V> spliterator() {
            return source(this, owner, 0);
        }
    }

    static final class Entries<K, V> extends MapViews.Entries<K, V> {
        private final HashMap<K, V> owner;

        Entries(HashMap<K, V> owner) {
            super(owner, () -> new EntryCursor<K, V>(owner));
            this.owner = owner;
        }

        @Override
        boolean holds(Object key, Object value) {
            return owner.findWithValue(key, value) != null;
        }

        @Override
        public void forEach(Consumer<? super Map.Entry<K, V>> action) {
            Objects.requireNonNull(action);
            owner.forEachNode(node -> action.accept(node));
        }

        @Override
        public Spliterator<Map.Entry<K, V>> spliterator() {
            return source(this, owner, Spliterator.DISTINCT);
        }
    }

    /** A stream over a whole HashMap notices a change as late as {@code forEach} does. */
    private static <E> Spliterator<E> source(Collection<E> view, HashMap<?, ?> owner, int traits) {
        if (owner instanceof LinkedHashMap) {
            return new IteratorSpliterator<E>(view, traits | Spliterator.ORDERED);
        }
        return new WatchingSpliterator<E>(view, traits, () -> owner.modCount, view::forEach);
    }

    private abstract static class Cursor<K, V, E> implements Iterator<E> {
        private final HashMap<K, V> owner;
        private HashNode<K, V> upcoming;
        private HashNode<K, V> lastGiven;
        private int expectedModCount;

        Cursor(HashMap<K, V> owner) {
            this.owner = owner;
            upcoming = owner.size == 0 ? null : owner.nodeAfter(null);
            expectedModCount = owner.modCount;
        }

        @Override
        public boolean hasNext() {
            return upcoming != null;
        }

        @Override
        public void remove() {
            if (lastGiven == null) {
                throw new IllegalStateException();
            }
            owner.checkUnchanged(expectedModCount);
            owner.unlink(lastGiven, false);
            lastGiven = null;
            expectedModCount = owner.modCount;
        }

        final HashNode<K, V> advance() {
            HashNode<K, V> node = upcoming;
            if (owner.modCount != expectedModCount) {
                throw new ConcurrentModificationException();
            }
            if (node == null) {
                throw new NoSuchElementException();
            }
            upcoming = owner.nodeAfter(node);
            lastGiven = node;
            return node;
        }
    }

    static final class KeyCursor<K, V> extends Cursor<K, V, K> {
        KeyCursor(HashMap<K, V> owner) {
            super(owner);
        }

        @Override
        public K next() {
            return advance().key;
        }
    }

    private static final class EntryCursor<K, V> extends Cursor<K, V, Map.Entry<K, V>> {
        EntryCursor(HashMap<K, V> owner) {
            super(owner);
        }

        @Override
        public Map.Entry<K, V> next() {
            return advance();
        }
    }
}
