package java.util.concurrent;

import java.util.Map;

/** A map that may be changed while it is walked. */
public interface ConcurrentMap<K, V> extends Map<K, V> {
    V putIfAbsent(K key, V value);

    boolean remove(Object key, Object value);

    V replace(K key, V value);

    boolean replace(K key, V expected, V value);
}
