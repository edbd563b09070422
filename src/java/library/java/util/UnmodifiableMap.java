package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A read-only view of a map. */
class UnmodifiableMap<K, V> extends AbstractMap<K, V> implements Serializable {
    final Map<K, V> items;

    UnmodifiableMap(Map<? extends K, ? extends V> items) {
        this.items = (Map<K, V>) Objects.requireNonNull(items);
    }

    @Override
    public int size() {
        return items.size();
    }

    @Override
    public boolean containsKey(Object key) {
        return items.containsKey(key);
    }

    @Override
    public V get(Object key) {
        return items.get(key);
    }

    @Override
    public Set<K> keySet() {
        return new UnmodifiableSet<K>(items.keySet());
    }

    @Override
    public Collection<V> values() {
        return new UnmodifiableCollection<V>(items.values());
    }

    @Override
    public Set<Map.Entry<K, V>> entrySet() {
        return new UnmodifiableSet<Map.Entry<K, V>>(new MapViews.Entries<K, V>(items, () -> fixedEntries()));
    }

    @Override
    public void forEach(BiConsumer<? super K, ? super V> action) {
        items.forEach(action);
    }

    @Override
    public V remove(Object key) {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean remove(Object key, Object value) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void putAll(Map<? extends K, ? extends V> others) {
        throw new UnsupportedOperationException();
    }

    @Override
    public V putIfAbsent(K key, V value) {
        throw new UnsupportedOperationException();
    }

    @Override
    public V replace(K key, V value) {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean replace(K key, V expected, V value) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> updater) {
        throw new UnsupportedOperationException();
    }

    @Override
    public V computeIfAbsent(K key, Function<? super K, ? extends V> maker) {
        throw new UnsupportedOperationException();
    }

    @Override
    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> updater) {
        throw new UnsupportedOperationException();
    }

    @Override
    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> updater) {
        throw new UnsupportedOperationException();
    }

    @Override
    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> merger) {
        throw new UnsupportedOperationException();
    }

    /** A copy of an entry, through which the map cannot be changed. */
    Map.Entry<K, V> fixed(Map.Entry<K, V> entry) {
        return new AbstractMap.SimpleImmutableEntry<K, V>(entry);
    }

    private Iterator<Map.Entry<K, V>> fixedEntries() {
        return new MappedIterator<Map.Entry<K, V>, Map.Entry<K, V>>(items.entrySet().iterator(), this::fixed);
    }

    static final class Sorted<K, V> extends UnmodifiableMap<K, V> implements SortedMap<K, V> {
        private final SortedMap<K, ? extends V> sorted;

        Sorted(SortedMap<K, ? extends V> sorted) {
            super(sorted);
            this.sorted = sorted;
        }

        @Override
        public Comparator<? super K> comparator() {
            return sorted.comparator();
        }

        @Override
        public SortedMap<K, V> subMap(K from, K to) {
            return new Sorted<K, V>(sorted.subMap(from, to));
        }

        @Override
        public SortedMap<K, V> headMap(K to) {
            return new Sorted<K, V>(sorted.headMap(to));
        }

        @Override
        public SortedMap<K, V> tailMap(K from) {
            return new Sorted<K, V>(sorted.tailMap(from));
        }

        @Override
        public K firstKey() {
            return sorted.firstKey();
        }

        @Override
        public K lastKey() {
            return sorted.lastKey();
        }
    }
}
