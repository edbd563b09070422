package java.util;

import java.io.Serializable;

/** A map whose keys are the constants of one enum, in their order. Its iterators never fail on a change. */
public class EnumMap<K extends Enum<K>, V> extends AbstractMap<K, V> implements Serializable, Cloneable {
    private final Class<K> keyType;
    private final K[] constants;
    /** By ordinal; null where the key is absent. */
    private Pair<K, V>[] entries;
    private int size;

    public EnumMap(Class<K> keyType) {
        this.keyType = keyType;
        constants = keyType.getEnumConstants();
        entries = (Pair<K, V>[]) new Pair<?, ?>[constants.length];
    }

    public EnumMap(EnumMap<K, ? extends V> source) {
        this((Map<K, ? extends V>) source);
    }

    public EnumMap(Map<K, ? extends V> source) {
        this(EnumMap.<K>keyTypeOf(source));
        putAll(source);
    }

    public int size() {
        return size;
    }

    public boolean containsKey(Object key) {
        return find(key) != null;
    }

    public V get(Object key) {
        Pair<K, V> entry = find(key);
        return entry == null ? null : entry.value;
    }

    public V put(K key, V value) {
        if (key.getDeclaringClass() != keyType) {
            throw new ClassCastException(key.getClass() + " != " + keyType);
        }
        int ordinal = key.ordinal();
        if (entries[ordinal] != null) {
            return entries[ordinal].setValue(value);
        }
        entries[ordinal] = new Pair<K, V>(key, value);
        size++;
        return null;
    }

    public V remove(Object key) {
        Pair<K, V> entry = find(key);
        if (entry == null) {
            return null;
        }
        entries[entry.key.ordinal()] = null;
        size--;
        return entry.value;
    }

    public void clear() {
        Slots.clear(entries, 0, entries.length);
        size = 0;
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new MapViews.Entries<K, V>(this, () -> new Cursor());
    }

    @Override
    public EnumMap<K, V> clone() {
        EnumMap<K, V> copy = (EnumMap<K, V>) shallowCopy();
        copy.entries = (Pair<K, V>[]) new Pair<?, ?>[constants.length];
        copy.size = 0;
        copy.putAll(this);
        return copy;
    }

    private static <K extends Enum<K>> Class<K> keyTypeOf(Map<K, ?> source) {
        if (source instanceof EnumMap) {
            return ((EnumMap<K, ?>) source).keyType;
        }
        if (source.isEmpty()) {
            throw new IllegalArgumentException("Specified map is empty");
        }
        return source.keySet().iterator().next().getDeclaringClass();
    }

    private Pair<K, V> find(Object key) {
        return keyType.isInstance(key) ? entries[((Enum<?>) key).ordinal()] : null;
    }

    private final class Cursor implements Iterator<Map.Entry<K, V>> {
        private int ordinal;
        private Pair<K, V> lastGiven;

        @Override
        public boolean hasNext() {
            while (ordinal < entries.length && entries[ordinal] == null) {
                ordinal++;
            }
            return ordinal < entries.length;
        }

        @Override
        public Map.Entry<K, V> next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            lastGiven = entries[ordinal++];
            return lastGiven;
        }

        @Override
        public void remove() {
            if (lastGiven == null) {
                throw new IllegalStateException();
            }
            EnumMap.this.remove(lastGiven.key);
            lastGiven = null;
        }
    }
}
