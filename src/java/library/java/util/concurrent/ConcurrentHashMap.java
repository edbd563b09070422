package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;

/** A hash table that takes no null, and whose iterators go on through changes. */
public class ConcurrentHashMap<K, V> extends AbstractMap<K, V> implements ConcurrentMap<K, V>, Serializable {
    private static final int DEFAULT_CAPACITY = 16;
    private static final float DEFAULT_LOAD = 0.75f;

    private Node<K, V>[] table;
    private int size;

    public ConcurrentHashMap() {
        table = (Node<K, V>[]) new Node[DEFAULT_CAPACITY];
    }

    public ConcurrentHashMap(int capacity) {
        this(capacity, DEFAULT_LOAD, 1);
    }

    public ConcurrentHashMap(int capacity, float load) {
        this(capacity, load, 1);
    }

    public ConcurrentHashMap(int capacity, float load, int threads) {
        if (capacity < 0 || !(load > 0) || threads <= 0) {
            throw new IllegalArgumentException();
        }
        table = (Node<K, V>[]) new Node[powerOfTwoFor((int) (1.0 + Math.max(capacity, threads) / load))];
    }

    public ConcurrentHashMap(Map<? extends K, ? extends V> source) {
        this();
        putAll(source);
    }

    public int size() {
        return size;
    }

    public long mappingCount() {
        return size;
    }

    public V get(Object key) {
        Node<K, V> node = find(key);
        return node == null ? null : node.getValue();
    }

    public boolean containsKey(Object key) {
        return find(key) != null;
    }

    public boolean containsValue(Object value) {
        return super.containsValue(Objects.requireNonNull(value));
    }

    public V put(K key, V value) {
        Objects.requireNonNull(value);
        Node<K, V> node = find(Objects.requireNonNull(key));
        if (node != null) {
            return node.setValue(value);
        }
        append(new Node<K, V>(hash(key), key, value));
        if (++size >= limit()) {
            grow();
        }
        return null;
    }

    public void putAll(Map<? extends K, ? extends V> others) {
        int wanted = powerOfTwoFor(others.size() + others.size() / 2 + 1);
        while (wanted > limit()) {
            grow();
        }
        super.putAll(others);
    }

    public V remove(Object key) {
        Node<K, V> node = find(Objects.requireNonNull(key));
        if (node == null) {
            return null;
        }
        int index = node.hash & (table.length - 1);
        if (table[index] == node) {
            table[index] = node.next;
        }
        for (Node<K, V> previous = table[index]; previous != null; previous = previous.next) {
            previous.next = previous.next == node ? node.next : previous.next;
        }
        size--;
        return node.getValue();
    }

    public V putIfAbsent(K key, V value) {
        return super.putIfAbsent(key, Objects.requireNonNull(value));
    }

    public boolean remove(Object key, Object value) {
        return super.remove(key, value);
    }

    public V replace(K key, V value) {
        return super.replace(key, Objects.requireNonNull(value));
    }

    public boolean replace(K key, V expected, V value) {
        return super.replace(key, Objects.requireNonNull(expected), Objects.requireNonNull(value));
    }

    public static <K> KeySetView<K, Boolean> newKeySet() {
        return new ConcurrentHashMap<K, Boolean>().keySet(Boolean.TRUE);
    }

    public KeySetView<K, V> keySet() {
        return new KeySetView<K, V>(this, super.keySet(), null);
    }

    public KeySetView<K, V> keySet(V valueOfAdded) {
        return new KeySetView<K, V>(this, super.keySet(), Objects.requireNonNull(valueOfAdded));
    }

    public void clear() {
        Arrays.fill(table, null);
        size = 0;
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new AbstractSet<Map.Entry<K, V>>() {
            @Override
            public Iterator<Map.Entry<K, V>> iterator() {
                return new Cursor();
            }

            @Override
            public int size() {
                return size;
            }
        };
    }

    private static int powerOfTwoFor(int capacity) {
        return Math.max(Integer.highestOneBit(capacity - 1) * 2, 1);
    }

    private static int hash(Object key) {
        int hash = key.hashCode();
        return hash ^ hash >>> 16;
    }

    private int limit() {
        return table.length - table.length / 4;
    }

    private Node<K, V> find(Object key) {
        int hash = hash(key);
        Node<K, V> node = table[hash & (table.length - 1)];
        while (node != null && !(node.hash == hash && key.equals(node.getKey()))) {
            node = node.next;
        }
        return node;
    }

    private void append(Node<K, V> node) {
        int index = node.hash & (table.length - 1);
        if (table[index] == null) {
            table[index] = node;
            return;
        }
        Node<K, V> last = table[index];
        while (last.next != null) {
            last = last.next;
        }
        last.next = node;
    }

    /** Of each chain, the tail that stays together keeps its order, and the nodes before it are reversed. */
    private void grow() {
        Node<K, V>[] old = table;
        table = (Node<K, V>[]) new Node[2 * old.length];
        int mask = table.length - 1;
        for (Node<K, V> first : old) {
            Node<K, V> tail = first;
            for (Node<K, V> node = first; node != null; node = node.next) {
                tail = (node.hash & mask) == (tail.hash & mask) ? tail : node;
            }
            if (tail != null) {
                table[tail.hash & mask] = tail;
            }
            for (Node<K, V> node = first; node != tail; node = node.next) {
                // A copy, so that an iterator in the old chain can finish it.
                Node<K, V> copy = new Node<K, V>(node.hash, node.getKey(), node.getValue());
                copy.next = table[node.hash & mask];
                table[node.hash & mask] = copy;
            }
        }
    }

    /** The live view of the keys, which takes new ones if it has a value to give them. */
    public static class KeySetView<K, V> extends AbstractSet<K> implements Set<K>, Serializable {
        private final Map<K, V> map;
        private final Set<K> keys;
        private final V valueOfAdded;

        KeySetView(Map<K, V> map, Set<K> keys, V valueOfAdded) {
            this.map = map;
            this.keys = keys;
            this.valueOfAdded = valueOfAdded;
        }

        @Override
        public Iterator<K> iterator() {
            return keys.iterator();
        }

        @Override
        public int size() {
            return keys.size();
        }

        @Override
        public boolean contains(Object key) {
            return keys.contains(key);
        }

        @Override
        public boolean remove(Object key) {
            return keys.remove(key);
        }

        @Override
        public boolean add(K key) {
            if (valueOfAdded == null) {
                throw new UnsupportedOperationException();
            }
            return map.putIfAbsent(key, valueOfAdded) == null;
        }
    }

    private static final class Node<K, V> extends AbstractMap.SimpleEntry<K, V> {
        final int hash;
        Node<K, V> next;

        Node(int hash, K key, V value) {
            super(key, value);
            this.hash = hash;
        }
    }

    private final class Cursor implements Iterator<Map.Entry<K, V>> {
        /** If the table grows, each of its first buckets is read from all those into which it was split. */
        private final int firstLength = table.length;
        private int firstIndex;
        private int index;
        private Node<K, V> upcoming = following(null);
        private Node<K, V> lastGiven;

        @Override
        public boolean hasNext() {
            return upcoming != null;
        }

        @Override
        public Map.Entry<K, V> next() {
            if (upcoming == null) {
                throw new NoSuchElementException();
            }
            lastGiven = upcoming;
            upcoming = following(upcoming.next);
            return lastGiven;
        }

        @Override
        public void remove() {
            if (lastGiven == null) {
                throw new IllegalStateException();
            }
            ConcurrentHashMap.this.remove(lastGiven.getKey());
            lastGiven = null;
        }

        private Node<K, V> following(Node<K, V> inChain) {
            Node<K, V> node = inChain;
            while (node == null && firstIndex < firstLength) {
                node = table[index];
                index = index + firstLength < table.length ? index + firstLength : ++firstIndex;
            }
            return node;
        }
    }
}
