package java.util.concurrent;

import java.util.Map;

/** A map that may be changed while it is walked. */
public interface ConcurrentMap<K, V> extends Map<K, V> {}
