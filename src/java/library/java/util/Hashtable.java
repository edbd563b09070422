package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/** The forerunner of HashMap. It takes no null, and iterates from its last bucket to its first. */
public class Hashtable<K, V> extends Dictionary<K, V> implements Map<K, V>, Cloneable, Serializable {
    private static final int DEFAULT_CAPACITY = 11;

    private HashNode<K, V>[] table;
    private int size;
    private int modCount;
    private final float load;

    public Hashtable() {
        this(DEFAULT_CAPACITY);
    }

    public Hashtable(int capacity) {
        this(capacity, HashMap.DEFAULT_LOAD);
    }

    public Hashtable(int capacity, float load) {
        if (capacity < 0) {
            throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        }
        if (!(load > 0)) {
            throw new IllegalArgumentException("Illegal Load: " + load);
        }
        this.table = (HashNode<K, V>[]) new HashNode<?, ?>[Math.max(capacity, 1)];
        this.load = load;
    }

    public Hashtable(Map<? extends K, ? extends V> source) {
        this(Math.max(2 * source.size(), DEFAULT_CAPACITY));
        putAll(source);
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public V get(Object key) {
        HashNode<K, V> node = find(key);
        return node == null ? null : node.value;
    }

    public boolean containsKey(Object key) {
        return find(key) != null;
    }

    public boolean contains(Object value) {
        return AbstractCollection.advancePast(Objects.requireNonNull(value), MapViews.valuesOf(this));
    }

    public boolean containsValue(Object value) {
        return contains(value);
    }

    public V put(K key, V value) {
        Objects.requireNonNull(value);
        HashNode<K, V> node = find(key);
        if (node != null) {
            return node.setValue(value);
        }
        if (size >= (int) (table.length * load)) {
            rehash();
        }
        link(new HashNode<K, V>(key.hashCode(), key, value));
        size++;
        modCount++;
        return null;
    }

    public void putAll(Map<? extends K, ? extends V> others) {
        others.forEach((key, value) -> put(key, value));
    }

    public V remove(Object key) {
        HashNode<K, V> node = find(key);
        if (node == null) {
            return null;
        }
        Chains.remove(table, bucketOf(node.hash), node);
        size--;
        modCount++;
        return node.value;
    }

    public void clear() {
        Slots.clear(table, 0, table.length);
        size = 0;
        modCount++;
    }

    /** Unlike the iterators, this goes from the first bucket to the last. */
    @Override
    public void forEach(BiConsumer<? super K, ? super V> action) {
        Objects.requireNonNull(action);
        int expected = modCount;
        Chains.forEach(table, node -> {
            action.accept(node.key, node.value);
            checkUnchanged(expected);
        });
    }

    @Override
    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> updater) {
        Objects.requireNonNull(updater);
        forEach((key, value) -> put(key, updater.apply(key, value)));
    }

    @Override
    public V computeIfAbsent(K key, Function<? super K, ? extends V> maker) {
        Objects.requireNonNull(maker);
        return Map.super.computeIfAbsent(key, same -> withoutChange(() -> maker.apply(key)));
    }

    @Override
    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> updater) {
        Objects.requireNonNull(updater);
        return Map.super.computeIfPresent(key, (same, held) -> withoutChange(() -> updater.apply(key, held)));
    }

    @Override
    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> updater) {
        Objects.requireNonNull(updater);
        return Map.super.compute(key, (same, held) -> withoutChange(() -> updater.apply(key, held)));
    }

    @Override
    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> merger) {
        Objects.requireNonNull(merger);
        return Map.super.merge(key, value, (held, given) -> withoutChange(() -> merger.apply(held, given)));
    }

    public Enumeration<K> keys() {
        return enumerate(entry -> entry.getKey());
    }

    public Enumeration<V> elements() {
        return enumerate(entry -> entry.getValue());
    }

    public Set<K> keySet() {
        return new MapViews.Keys<K, V>(this);
    }

    public Collection<V> values() {
        return new MapViews.Values<K, V>(this);
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new MapViews.Entries<K, V>(this, () -> new Cursor());
    }

    protected void rehash() {
        HashNode<K, V>[] old = table;
        table = (HashNode<K, V>[]) new HashNode<?, ?>[2 * old.length + 1];
        modCount++;
        for (int index = old.length - 1; index >= 0; index--) {
            while (old[index] != null) {
                HashNode<K, V> node = old[index];
                old[index] = node.next;
                link(node);
            }
        }
    }

    @Override
    public Object clone() {
        try {
            Hashtable<K, V> copy = (Hashtable<K, V>) super.clone();
            copy.table = table.clone();
            for (int index = 0; index < table.length; index++) {
                copy.table[index] = copyChain(table[index]);
            }
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }

    @Override
    public boolean equals(Object other) {
        return MapContents.equal(this, other);
    }

    @Override
    public int hashCode() {
        return MapContents.hash(this);
    }

    @Override
    public String toString() {
        return MapContents.show(this);
    }

    private HashNode<K, V> copyChain(HashNode<K, V> first) {
        if (first == null) {
            return null;
        }
        HashNode<K, V> copy = new HashNode<K, V>(first.hash, first.key, first.value);
        copy.next = copyChain(first.next);
        return copy;
    }

    private int bucketOf(int hash) {
        return (hash & Integer.MAX_VALUE) % table.length;
    }

    private HashNode<K, V> find(Object key) {
        int hash = key.hashCode();
        HashNode<K, V> node = table[bucketOf(hash)];
        while (node != null && !(node.hash == hash && node.key.equals(key))) {
            node = node.next;
        }
        return node;
    }

    private void link(HashNode<K, V> node) {
        Chains.insert(table, bucketOf(node.hash), null, node);
    }

    private void checkUnchanged(int expectedModCount) {
        if (modCount != expectedModCount) {
            throw new ConcurrentModificationException();
        }
    }

    private V withoutChange(Supplier<V> computation) {
        int expected = modCount;
        V value = computation.get();
        checkUnchanged(expected);
        return value;
    }

    /** An enumeration takes no notice of changes. */
    private <T> Enumeration<T> enumerate(Function<Map.Entry<K, V>, T> part) {
        Cursor cursor = new Cursor();
        return new Enumeration<T>() {
            @Override
            public boolean hasMoreElements() {
                return cursor.hasNext();
            }

            @Override
            public T nextElement() {
                return part.apply(cursor.advance());
            }
        };
    }

    private final class Cursor implements Iterator<Map.Entry<K, V>> {
        private final HashNode<K, V>[] buckets = table;
        private int index = size == 0 ? 0 : buckets.length;
        private HashNode<K, V> upcoming;
        private HashNode<K, V> lastGiven;
        private int expectedModCount = modCount;

        @Override
        public boolean hasNext() {
            while (upcoming == null && index > 0) {
                upcoming = buckets[--index];
            }
            return upcoming != null;
        }

        @Override
        public Map.Entry<K, V> next() {
            checkUnchanged(expectedModCount);
            return advance();
        }

        @Override
        public void remove() {
            if (lastGiven == null) {
                throw new IllegalStateException("Hashtable Enumerator");
            }
            checkUnchanged(expectedModCount);
            Hashtable.this.remove(lastGiven.key);
            lastGiven = null;
            expectedModCount = modCount;
        }

        Map.Entry<K, V> advance() {
            if (!hasNext()) {
                throw new NoSuchElementException("Hashtable Enumerator");
            }
            lastGiven = upcoming;
            upcoming = upcoming.next;
            return lastGiven;
        }
    }
}
