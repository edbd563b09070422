package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import jdk.internal.Nulls;

/** A map kept in the order of its keys, in a red-black tree. */
public class TreeMap<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V>, Cloneable, Serializable {
    RedBlackTree<K, V> tree = new RedBlackTree<K, V>();
    /** Null for the natural order. */
    private final Comparator<? super K> order;

    public TreeMap() {
        order = null;
    }

    public TreeMap(Comparator<? super K> order) {
        this.order = order;
    }

    public TreeMap(Map<? extends K, ? extends V> source) {
        order = null;
        putAll(source);
    }

    public TreeMap(SortedMap<K, ? extends V> source) {
        order = source.comparator();
        appendAll(source);
    }

    public Comparator<? super K> comparator() {
        return order;
    }

    public int size() {
        return tree.size;
    }

    public boolean containsKey(Object key) {
        return find(key) != null;
    }

    public V get(Object key) {
        TreeNode<K, V> node = find(key);
        return node == null ? null : node.value;
    }

    public V put(K key, V value) {
        TreeNode<K, V> node = findOrAdd(key, value);
        return node == null ? null : node.setValue(value);
    }

    public void putAll(Map<? extends K, ? extends V> others) {
        Nulls.receiver(others, "java.util.Map.size()", "map");
        if (tree.size == 0 && others instanceof SortedMap
                && Objects.equals(order, ((SortedMap<?, ?>) others).comparator())) {
            appendAll(others);
        } else {
            super.putAll(others);
        }
    }

    public V remove(Object key) {
        TreeNode<K, V> node = find(key);
        if (node == null) {
            return null;
        }
        V removed = node.value;
        tree.remove(node);
        return removed;
    }

    public void clear() {
        tree.clear();
    }

    @Override
    public V computeIfAbsent(K key, Function<? super K, ? extends V> maker) {
        Objects.requireNonNull(maker);
        TreeNode<K, V> node = find(key);
        if (node != null && node.value != null) {
            return node.value;
        }
        int expected = tree.modCount;
        V made = maker.apply(key);
        checkUnchanged(expected);
        return made == null ? null : settle(node, key, made);
    }

    @Override
    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> updater) {
        Objects.requireNonNull(updater);
        TreeNode<K, V> node = find(key);
        return node == null || node.value == null ? null : recompute(node, node.key, updater);
    }

    @Override
    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> updater) {
        Objects.requireNonNull(updater);
        TreeNode<K, V> node = find(key);
        return recompute(node, node == null ? key : node.key, updater);
    }

    @Override
    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> merger) {
        Objects.requireNonNull(merger);
        TreeNode<K, V> node = findOrAdd(key, Objects.requireNonNull(value));
        if (node == null) {
            return value;
        }
        return recompute(node, key, (unused, held) -> held == null ? value : merger.apply(held, value));
    }

    @Override
    public void forEach(BiConsumer<? super K, ? super V> action) {
        Objects.requireNonNull(action);
        int expected = tree.modCount;
        for (TreeNode<K, V> node = tree.end(false); node != null; node = node.neighbour(true)) {
            action.accept(node.key, node.value);
            checkUnchanged(expected);
        }
    }

    public K firstKey() {
        return requireKey(tree.end(false));
    }

    public K lastKey() {
        return requireKey(tree.end(true));
    }

    public Map.Entry<K, V> firstEntry() {
        return snapshot(tree.end(false));
    }

    public Map.Entry<K, V> lastEntry() {
        return snapshot(tree.end(true));
    }

    public Map.Entry<K, V> pollFirstEntry() {
        return take(tree.end(false));
    }

    public Map.Entry<K, V> pollLastEntry() {
        return take(tree.end(true));
    }

    public Map.Entry<K, V> lowerEntry(K key) {
        return snapshot(nearest(key, false, false));
    }

    public K lowerKey(K key) {
        return keyOf(nearest(key, false, false));
    }

    public Map.Entry<K, V> floorEntry(K key) {
        return snapshot(nearest(key, false, true));
    }

    public K floorKey(K key) {
        return keyOf(nearest(key, false, true));
    }

    public Map.Entry<K, V> ceilingEntry(K key) {
        return snapshot(nearest(key, true, true));
    }

    public K ceilingKey(K key) {
        return keyOf(nearest(key, true, true));
    }

    public Map.Entry<K, V> higherEntry(K key) {
        return snapshot(nearest(key, true, false));
    }

    public K higherKey(K key) {
        return keyOf(nearest(key, true, false));
    }

    public Set<K> keySet() {
        return navigableKeySet();
    }

    public NavigableSet<K> navigableKeySet() {
        return new SortedKeys<K>(this);
    }

    public NavigableSet<K> descendingKeySet() {
        return descendingMap().navigableKeySet();
    }

    public Collection<V> values() {
        return new Values();
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return whole().entrySet();
    }

    public NavigableMap<K, V> descendingMap() {
        return whole().descendingMap();
    }

    public NavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive) {
        return whole().subMap(from, fromInclusive, to, toInclusive);
    }

    public NavigableMap<K, V> headMap(K to, boolean inclusive) {
        return whole().headMap(to, inclusive);
    }

    public NavigableMap<K, V> tailMap(K from, boolean inclusive) {
        return whole().tailMap(from, inclusive);
    }

    public SortedMap<K, V> subMap(K from, K to) {
        return whole().subMap(from, to);
    }

    public SortedMap<K, V> headMap(K to) {
        return whole().headMap(to);
    }

    public SortedMap<K, V> tailMap(K from) {
        return whole().tailMap(from);
    }

    @Override
    public Object clone() {
        TreeMap<K, V> copy = (TreeMap<K, V>) shallowCopy();
        copy.tree = new RedBlackTree<K, V>();
        copy.appendAll(this);
        return copy;
    }

    final int compare(Object first, Object second) {
        if (order == null) {
            return Nulls.comparable(first, "k1").compareTo(second);
        }
        return order.compare((K) first, (K) second);
    }

    /** The closest node above the key (true) or below it (false), or null. */
    final TreeNode<K, V> nearest(K key, boolean above, boolean inclusive) {
        TreeNode<K, V> best = null;
        TreeNode<K, V> node = tree.root;
        while (node != null) {
            int sign = compare(key, node.key);
            if (sign == 0 && inclusive) {
                return node;
            }
            boolean beyond = above ? sign < 0 : sign > 0;
            best = beyond ? node : best;
            node = node.child(beyond != above);
        }
        return best;
    }

    /** Adds a key that is known to follow all others. */
    final void append(K key, V value) {
        tree.add(tree.end(true), true, key, value);
    }

    final Map.Entry<K, V> take(TreeNode<K, V> node) {
        Map.Entry<K, V> taken = snapshot(node);
        if (node != null) {
            tree.remove(node);
        }
        return taken;
    }

    final void checkUnchanged(int expectedModCount) {
        if (tree.modCount != expectedModCount) {
            throw new ConcurrentModificationException();
        }
    }

    static <K, V> Map.Entry<K, V> snapshot(TreeNode<K, V> node) {
        return node == null ? null : new AbstractMap.SimpleImmutableEntry<K, V>(node.key, node.value);
    }

    static <K> K keyOf(Map.Entry<K, ?> entry) {
        return entry == null ? null : entry.getKey();
    }

    static <K> K requireKey(TreeNode<K, ?> node) {
        if (node == null) {
            throw new NoSuchElementException();
        }
        return node.key;
    }

    private TreeRange<K, V> whole() {
        return new TreeRange<K, V>(this, null, null, true);
    }

    private void appendAll(Map<? extends K, ? extends V> sorted) {
        for (Map.Entry<? extends K, ? extends V> entry : sorted.entrySet()) {
            append(entry.getKey(), entry.getValue());
        }
    }

    /** In the natural order a key must be Comparable, even when there is nothing to compare it with. */
    private Comparable<K> probe(Object key) {
        if (order == null) {
            return (Comparable<K>) Objects.requireNonNull(key);
        }
        return other -> order.compare((K) key, other);
    }

    private TreeNode<K, V> find(Object key) {
        Comparable<K> wanted = probe(key);
        TreeNode<K, V> node = tree.root;
        while (node != null) {
            int sign = wanted.compareTo(node.key);
            if (sign == 0) {
                break;
            }
            node = sign < 0 ? node.left : node.right;
        }
        return node;
    }

    /** Gives the key's node, untouched, if there is one; otherwise adds the entry and gives null. */
    private TreeNode<K, V> findOrAdd(K key, V value) {
        if (tree.root == null) {
            // The first key is compared with itself, so that one that cannot be ordered fails at once.
            compare(key, key);
        }
        Comparable<K> wanted = probe(key);
        TreeNode<K, V> parent = null;
        int sign = 0;
        for (TreeNode<K, V> node = tree.root; node != null; node = sign < 0 ? node.left : node.right) {
            sign = wanted.compareTo(node.key);
            if (sign == 0) {
                return node;
            }
            parent = node;
        }
        tree.add(parent, sign > 0, key, value);
        return null;
    }

    private V recompute(TreeNode<K, V> node, K key, BiFunction<? super K, ? super V, ? extends V> updater) {
        int expected = tree.modCount;
        V value = updater.apply(key, node == null ? null : node.value);
        checkUnchanged(expected);
        return settle(node, key, value);
    }

    /** Stores a computed value; null removes. */
    private V settle(TreeNode<K, V> node, K key, V value) {
        if (value == null) {
            take(node);
        } else if (node == null) {
            findOrAdd(key, value);
        } else {
            node.value = value;
        }
        return value;
    }

    /** Has the JDK's name, which a failed cast prints. */
    private final class Values extends MapViews.Values<K, V> {
        Values() {
            super(TreeMap.this);
        }

        @Override
        public Spliterator<V> spliterator() {
            return TreeViews.valueSource(this, TreeMap.this);
        }
    }
}
