package java.util;

import java.io.Serializable;

/** A map that tells keys apart by {@code ==}. The JDK's order depends on addresses; this one is of insertion. */
public class IdentityHashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Serializable, Cloneable {
    private Map<Identity, Map.Entry<K, V>> entries = new LinkedHashMap<Identity, Map.Entry<K, V>>();

    public IdentityHashMap() {}

    public IdentityHashMap(int expectedSize) {
        if (expectedSize < 0) {
            throw new IllegalArgumentException("expectedMaxSize is negative: " + expectedSize);
        }
    }

    public IdentityHashMap(Map<? extends K, ? extends V> source) {
        putAll(source);
    }

    public int size() {
        return entries.size();
    }

    public V get(Object key) {
        return valueOf(entries.get(new Identity(key)));
    }

    public boolean containsKey(Object key) {
        return entries.containsKey(new Identity(key));
    }

    public boolean containsValue(Object value) {
        for (Map.Entry<K, V> entry : entries.values()) {
            if (entry.getValue() == value) {
                return true;
            }
        }
        return false;
    }

    public V put(K key, V value) {
        return valueOf(entries.put(new Identity(key), new Pair<K, V>(key, value)));
    }

    public V remove(Object key) {
        return valueOf(entries.remove(new Identity(key)));
    }

    public void clear() {
        entries.clear();
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new MapViews.Entries<K, V>(this, entries.values()) {
            @Override
            boolean holds(Object key, Object value) {
                return containsKey(key) && get(key) == value;
            }
        };
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Map && entrySet().equals(((Map<?, ?>) other).entrySet());
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (Map.Entry<K, V> entry : entries.values()) {
            hash += System.identityHashCode(entry.getKey()) ^ System.identityHashCode(entry.getValue());
        }
        return hash;
    }

    @Override
    public Object clone() {
        IdentityHashMap<K, V> copy = (IdentityHashMap<K, V>) shallowCopy();
        copy.entries = new LinkedHashMap<Identity, Map.Entry<K, V>>();
        copy.putAll(this);
        return copy;
    }

    private V valueOf(Map.Entry<K, V> entry) {
        return entry == null ? null : entry.getValue();
    }

    private static final class Identity {
        private final Object object;

        Identity(Object object) {
            this.object = object;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Identity && ((Identity) other).object == object;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(object);
        }
    }
}
