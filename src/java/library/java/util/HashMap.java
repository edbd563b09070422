package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/** A hash table with chained buckets, which grows and orders its entries as the JDK's is seen to. */
public class HashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Cloneable, Serializable {
    static final int DEFAULT_CAPACITY = 16;
    static final float DEFAULT_LOAD = 0.75f;
    private static final int LARGEST_CAPACITY = 1 << 30;
    /** How many neighbours make a bucket crowded for a key added at its end; one fewer at its front. */
    private static final int CROWD = 8;
    /** A smaller table answers a crowded bucket by growing. */
    private static final int SMALLEST_WITH_CROWDS = 64;

    /** Null until the first entry; its length is a power of two. */
    HashNode<K, V>[] table;
    int size;
    int modCount;
    private final float load;
    /** The size above which the table grows; before there is a table, the capacity asked for, or 0. */
    private int limit;
    /** Null until a bucket gets crowded. */
    private CrowdedBuckets<K, V> crowds;

    public HashMap() {
        load = DEFAULT_LOAD;
    }

    public HashMap(int capacity) {
        this(capacity, DEFAULT_LOAD);
    }

    public HashMap(int capacity, float load) {
        if (capacity < 0) {
            throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
        }
        if (!(load > 0)) {
            throw new IllegalArgumentException("Illegal load factor: " + load);
        }
        this.load = load;
        limit = powerOfTwoFor(capacity);
    }

    public HashMap(Map<? extends K, ? extends V> source) {
        load = DEFAULT_LOAD;
        copyFrom(source);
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

    @Override
    public V getOrDefault(Object key, V fallback) {
        HashNode<K, V> node = find(key);
        return node == null ? fallback : node.value;
    }

    public boolean containsKey(Object key) {
        return find(key) != null;
    }

    public V put(K key, V value) {
        HashNode<K, V> node = findOrAdd(key, value);
        return node == null ? null : node.setValue(value);
    }

    @Override
    public V putIfAbsent(K key, V value) {
        HashNode<K, V> node = findOrAdd(key, value);
        if (node == null) {
            return null;
        }
        return node.value == null ? node.setValue(value) : node.value;
    }

    public void putAll(Map<? extends K, ? extends V> others) {
        copyFrom(others);
    }

    public V remove(Object key) {
        HashNode<K, V> node = removeKey(key);
        return node == null ? null : node.value;
    }

    @Override
    public boolean remove(Object key, Object value) {
        HashNode<K, V> node = findWithValue(key, value);
        if (node != null) {
            unlink(node, true);
        }
        return node != null;
    }

    @Override
    public V replace(K key, V value) {
        HashNode<K, V> node = find(key);
        return node == null ? null : used(node).setValue(value);
    }

    @Override
    public boolean replace(K key, V expected, V value) {
        HashNode<K, V> node = findWithValue(key, expected);
        if (node != null) {
            used(node).value = value;
        }
        return node != null;
    }

    @Override
    public V computeIfAbsent(K key, Function<? super K, ? extends V> maker) {
        int hash = prepareToCompute(key, maker);
        HashNode<K, V> node = findHashed(hash, key);
        if (node != null && node.value != null) {
            return used(node).value;
        }
        int expected = modCount;
        V made = maker.apply(key);
        checkUnchanged(expected);
        return made == null ? null : settle(node, hash, key, made);
    }

    @Override
    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> updater) {
        Objects.requireNonNull(updater);
        HashNode<K, V> node = find(key);
        return node == null || node.value == null ? null : recompute(node, node.hash, key, updater);
    }

    @Override
    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> updater) {
        int hash = prepareToCompute(key, updater);
        return recompute(findHashed(hash, key), hash, key, updater);
    }

    @Override
    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> merger) {
        if (value == null) {
            throw new NullPointerException();
        }
        int hash = prepareToCompute(key, merger);
        HashNode<K, V> node = findHashed(hash, key);
        if (node == null || node.value == null) {
            return settle(node, hash, key, value);
        }
        int expected = modCount;
        V merged = merger.apply(node.value, value);
        checkUnchanged(expected);
        return settle(node, hash, key, merged);
    }

    public void clear() {
        modCount++;
        if (size > 0) {
            Slots.clear(table, 0, table.length);
            size = 0;
            crowds = null;
        }
    }

    public Set<K> keySet() {
        return new KeySet();
    }

    public Collection<V> values() {
        return new Values();
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new HashViews.Entries<K, V>(this);
    }

    @Override
    public void forEach(BiConsumer<? super K, ? super V> action) {
        Objects.requireNonNull(action);
        forEachNode(node -> action.accept(node.key, node.value));
    }

    @Override
    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> updater) {
        Objects.requireNonNull(updater);
        forEachNode(node -> node.value = updater.apply(node.key, node.value));
    }

    @Override
    public Object clone() {
        HashMap<K, V> copy = (HashMap<K, V>) shallowCopy();
        copy.forgetEntries();
        copy.copyFrom(this);
        return copy;
    }

    /** Spells out the hash and the walk, since every lookup comes through here. */
    final HashNode<K, V> find(Object key) {
        HashNode<K, V>[] buckets = table;
        if (buckets == null) {
            return null;
        }
        int hash = key == null ? 0 : key.hashCode();
        hash ^= hash >>> 16;
        for (HashNode<K, V> node = buckets[hash & (buckets.length - 1)]; node != null; node = node.next) {
            if (node.hash == hash && (node.key == key || key != null && key.equals(node.key))) {
                return node;
            }
        }
        return null;
    }

    final HashNode<K, V> findWithValue(Object key, Object value) {
        HashNode<K, V> node = find(key);
        return node != null && Objects.equals(value, node.value) ? node : null;
    }

    /** Gives the key's node, untouched, if there is one; otherwise adds the entry and gives null. */
    final HashNode<K, V> findOrAdd(K key, V value) {
        int hash = key == null ? 0 : key.hashCode();
        hash ^= hash >>> 16;
        if (table == null) {
            grow();
        }
        int index = hash & (table.length - 1);
        HashNode<K, V> last = null;
        int neighbours = 0;
        for (HashNode<K, V> node = table[index]; node != null; node = node.next) {
            if (node.hash == hash && (node.key == key || key != null && key.equals(node.key))) {
                return used(node);
            }
            last = node;
            neighbours++;
        }
        link(newNode(hash, key, value), index, last, neighbours >= CROWD);
        if (size > limit) {
            grow();
        }
        added();
        return null;
    }

    final HashNode<K, V> removeKey(Object key) {
        HashNode<K, V> node = find(key);
        if (node != null) {
            unlink(node, true);
        }
        return node;
    }

    /** Takes a node out. An iterator passes false, to keep the rest of the bucket in its order. */
    void unlink(HashNode<K, V> node, boolean mayReorder) {
        int index = node.hash & (table.length - 1);
        Chains.remove(table, index, node);
        if (crowds != null) {
            crowds.removed(index, node, mayReorder);
        }
        size--;
        modCount++;
    }

    final void checkUnchanged(int expectedModCount) {
        if (modCount != expectedModCount) {
            throw new ConcurrentModificationException();
        }
    }

    HashNode<K, V> newNode(int hash, K key, V value) {
        return new HashNode<K, V>(hash, key, value);
    }

    /** Tells a subclass that an entry was read or written. */
    HashNode<K, V> used(HashNode<K, V> node) {
        return node;
    }

    /** Tells a subclass that an entry was added. */
    void added() {}

    /** The node that follows another in iteration order; the first, after null. */
    HashNode<K, V> nodeAfter(HashNode<K, V> node) {
        HashNode<K, V>[] buckets = table;
        if (buckets == null) {
            return null;
        }
        HashNode<K, V> found = node == null ? null : node.next;
        int index = node == null ? 0 : (node.hash & (buckets.length - 1)) + 1;
        while (found == null && index < buckets.length) {
            found = buckets[index++];
        }
        return found;
    }

    /** Unlike an iterator, this notices a change to the map only at the end. */
    void forEachNode(Consumer<HashNode<K, V>> action) {
        if (size > 0) {
            int expected = modCount;
            Chains.forEach(table, action);
            checkUnchanged(expected);
        }
    }

    void forgetEntries() {
        table = null;
        crowds = null;
        size = 0;
        limit = 0;
    }

    private static int powerOfTwoFor(int capacity) {
        int power = 1;
        while (power < capacity && power < LARGEST_CAPACITY) {
            power *= 2;
        }
        return power;
    }

    private void copyFrom(Map<? extends K, ? extends V> m) {
        int count = m.size();
        int wanted = (int) (count / load + 1);
        if (table == null && count > 0 && wanted > limit) {
            limit = powerOfTwoFor(wanted);
        }
        while (table != null && count > limit) {
            grow();
        }
        for (Map.Entry<? extends K, ? extends V> entry : m.entrySet()) {
            HashNode<K, V> node = findOrAdd(entry.getKey(), entry.getValue());
            if (node != null) {
                node.value = entry.getValue();
            }
        }
    }

    /** The computing methods grow the table before they look, not after they add. Gives the key's hash. */
    private int prepareToCompute(K key, Object function) {
        if (function == null) {
            throw new NullPointerException();
        }
        if (table == null || size > limit) {
            grow();
        }
        int hash = key == null ? 0 : key.hashCode();
        return hash ^ hash >>> 16;
    }

    private HashNode<K, V> findHashed(int hash, K key) {
        HashNode<K, V> node = table[hash & (table.length - 1)];
        while (node != null && !(node.hash == hash && Objects.equals(key, node.key))) {
            node = node.next;
        }
        return node;
    }

    private V recompute(HashNode<K, V> node, int hash, K key, BiFunction<? super K, ? super V, ? extends V> by) {
        int expected = modCount;
        V value = by.apply(key, node == null ? null : node.value);
        checkUnchanged(expected);
        return settle(node, hash, key, value);
    }

    /** Stores a computed value; null removes. A new entry goes to the front of its bucket. */
    private V settle(HashNode<K, V> node, int hash, K key, V value) {
        if (node != null && value != null) {
            used(node).value = value;
        } else if (node != null) {
            unlink(node, true);
        } else if (value != null) {
            int index = hash & (table.length - 1);
            link(newNode(hash, key, value), index, null, Chains.length(table[index]) >= CROWD - 1);
            added();
        }
        return value;
    }

    private void link(HashNode<K, V> node, int index, HashNode<K, V> previous, boolean crowded) {
        size++;
        modCount++;
        if (crowds != null && crowds.tryAdd(index, node)) {
            return;
        }
        Chains.insert(table, index, previous, node);
        if (crowded && table.length < SMALLEST_WITH_CROWDS) {
            grow();
        } else if (crowded) {
            if (crowds == null) {
                crowds = new CrowdedBuckets<K, V>(table);
            }
            crowds.arrange(index);
        }
    }

    private void grow() {
        HashNode<K, V>[] old = table;
        int capacity = old != null ? 2 * old.length : limit > 0 ? limit : DEFAULT_CAPACITY;
        table = (HashNode<K, V>[]) new HashNode<?, ?>[capacity];
        limit = old != null && old.length >= DEFAULT_CAPACITY && limit > 0 ? 2 * limit : (int) (capacity * load);
        if (old != null) {
            Chains.split(old, table);
        }
        if (crowds != null) {
            crowds = crowds.splitInto(table);
        }
    }

    // These two have the JDK's names, which a failed cast prints.

    private final class KeySet extends HashViews.Keys<K, V> {
        KeySet() {
            super(HashMap.this);
        }
    }

    private final class Values extends HashViews.Values<K, V> {
        Values() {
            super(HashMap.this);
        }
    }
}
