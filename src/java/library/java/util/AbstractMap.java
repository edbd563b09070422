package java.util;

import java.io.Serializable;

/** A map made from {@code entrySet}. */
public abstract class AbstractMap<K, V> implements Map<K, V> {
    protected AbstractMap() {}

    public abstract Set<Map.Entry<K, V>> entrySet();

    public int size() {
        return entrySet().size();
    }

    public boolean isEmpty() {
        return size() == 0;
    }

    public boolean containsValue(Object value) {
        return AbstractCollection.advancePast(value, MapViews.valuesOf(this));
    }

    public boolean containsKey(Object key) {
        return seek(key, entrySet().iterator()) != null;
    }

    public V get(Object key) {
        Map.Entry<K, V> entry = seek(key, entrySet().iterator());
        return entry == null ? null : entry.getValue();
    }

    public V put(K key, V value) {
        throw new UnsupportedOperationException();
    }

    public V remove(Object key) {
        Iterator<Map.Entry<K, V>> cursor = entrySet().iterator();
        Map.Entry<K, V> entry = seek(key, cursor);
        if (entry == null) {
            return null;
        }
        V removed = entry.getValue();
        cursor.remove();
        return removed;
    }

    public void putAll(Map<? extends K, ? extends V> others) {
        for (Map.Entry<? extends K, ? extends V> entry : others.entrySet()) {
            put(entry.getKey(), entry.getValue());
        }
    }

    public void clear() {
        entrySet().clear();
    }

    public Set<K> keySet() {
        return new MapViews.Keys<K, V>(this);
    }

    public Collection<V> values() {
        return new MapViews.Values<K, V>(this);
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

    @Override
    protected Object clone() throws CloneNotSupportedException {
        return super.clone();
    }

    /** A field-by-field copy, of the same class, for the subclasses that are Cloneable. */
    final Object shallowCopy() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }

    private Map.Entry<K, V> seek(Object key, Iterator<Map.Entry<K, V>> cursor) {
        while (cursor.hasNext()) {
            Map.Entry<K, V> entry = cursor.next();
            if (Objects.equals(key, entry.getKey())) {
                return entry;
            }
        }
        return null;
    }

    /** A key with a value that can be replaced. */
    public static class SimpleEntry<K, V> extends Pair<K, V> implements Map.Entry<K, V>, Serializable {
        public SimpleEntry(K key, V value) {
            super(key, value);
        }

        public SimpleEntry(Map.Entry<? extends K, ? extends V> entry) {
            super(entry.getKey(), entry.getValue());
        }
    }

    /** A key with a fixed value. */
    public static class SimpleImmutableEntry<K, V> extends Pair<K, V>
            implements Map.Entry<K, V>, Serializable {
        public SimpleImmutableEntry(K key, V value) {
            super(key, value);
        }

        public SimpleImmutableEntry(Map.Entry<? extends K, ? extends V> entry) {
            super(entry.getKey(), entry.getValue());
        }

        @Override
        public V setValue(V value) {
            throw new UnsupportedOperationException();
        }
    }
}
