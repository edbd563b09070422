package java.util;

/** A live view of the part of a TreeMap between two optional limits, in either direction. */
final class TreeRange<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V> {
    private final TreeMap<K, V> map;
    /** The limits are in the tree's order, whatever the direction; null is no limit. */
    private final Limit<K> low;
    private final Limit<K> high;
    private final boolean ascending;

    TreeRange(TreeMap<K, V> map, Limit<K> low, Limit<K> high, boolean ascending) {
        this.map = map;
        this.low = low;
        this.high = high;
        this.ascending = ascending;
    }

    @Override
    public Comparator<? super K> comparator() {
        Comparator<K> order = (Comparator<K>) map.comparator();
        return ascending ? order : Orders.reverse(order);
    }

    @Override
    public int size() {
        if (low == null && high == null) {
            return map.size();
        }
        int count = 0;
        for (Cursor cursor = new Cursor(); cursor.hasNext(); cursor.next()) {
            count++;
        }
        return count;
    }

    @Override
    public boolean isEmpty() {
        return end(false) == null;
    }

    @Override
    public boolean containsKey(Object key) {
        return covers(key) && map.containsKey(key);
    }

    @Override
    public V get(Object key) {
        return covers(key) ? map.get(key) : null;
    }

    @Override
    public V put(K key, V value) {
        if (!covers(key)) {
            throw new IllegalArgumentException("key out of range");
        }
        return map.put(key, value);
    }

    @Override
    public V remove(Object key) {
        return covers(key) ? map.remove(key) : null;
    }

    @Override
    public void clear() {
        for (Cursor cursor = new Cursor(); cursor.hasNext(); cursor.remove()) {
            cursor.next();
        }
    }

    @Override
    public K firstKey() {
        return TreeMap.requireKey(end(!ascending));
    }

    @Override
    public K lastKey() {
        return TreeMap.requireKey(end(ascending));
    }

    @Override
    public Map.Entry<K, V> firstEntry() {
        return TreeMap.snapshot(end(!ascending));
    }

    @Override
    public Map.Entry<K, V> lastEntry() {
        return TreeMap.snapshot(end(ascending));
    }

    @Override
    public Map.Entry<K, V> pollFirstEntry() {
        return map.take(end(!ascending));
    }

    @Override
    public Map.Entry<K, V> pollLastEntry() {
        return map.take(end(ascending));
    }

    @Override
    public Map.Entry<K, V> lowerEntry(K key) {
        return nearest(key, !ascending, false);
    }

    @Override
    public K lowerKey(K key) {
        return TreeMap.keyOf(lowerEntry(key));
    }

    @Override
    public Map.Entry<K, V> floorEntry(K key) {
        return nearest(key, !ascending, true);
    }

    @Override
    public K floorKey(K key) {
        return TreeMap.keyOf(floorEntry(key));
    }

    @Override
    public Map.Entry<K, V> ceilingEntry(K key) {
        return nearest(key, ascending, true);
    }

    @Override
    public K ceilingKey(K key) {
        return TreeMap.keyOf(ceilingEntry(key));
    }

    @Override
    public Map.Entry<K, V> higherEntry(K key) {
        return nearest(key, ascending, false);
    }

    @Override
    public K higherKey(K key) {
        return TreeMap.keyOf(higherEntry(key));
    }

    @Override
    public Set<K> keySet() {
        return navigableKeySet();
    }

    @Override
    public NavigableSet<K> navigableKeySet() {
        return new SortedKeys<K>(this);
    }

    @Override
    public NavigableSet<K> descendingKeySet() {
        return descendingMap().navigableKeySet();
    }

    @Override
    public Set<Map.Entry<K, V>> entrySet() {
        return new MapViews.Entries<K, V>(this, () -> new Cursor());
    }

    @Override
    public NavigableMap<K, V> descendingMap() {
        return new TreeRange<K, V>(map, low, high, !ascending);
    }

    @Override
    public NavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive) {
        return narrowed(limit(from, fromInclusive, "fromKey"), limit(to, toInclusive, "toKey"));
    }

    @Override
    public NavigableMap<K, V> headMap(K to, boolean inclusive) {
        return narrowed(ascending ? low : high, limit(to, inclusive, "toKey"));
    }

    @Override
    public NavigableMap<K, V> tailMap(K from, boolean inclusive) {
        return narrowed(limit(from, inclusive, "fromKey"), ascending ? high : low);
    }

    @Override
    public SortedMap<K, V> subMap(K from, K to) {
        return subMap(from, true, to, false);
    }

    @Override
    public SortedMap<K, V> headMap(K to) {
        return headMap(to, false);
    }

    @Override
    public SortedMap<K, V> tailMap(K from) {
        return tailMap(from, true);
    }

    /** Whether a key lies past the high limit (true) or the low one (false). */
    private boolean exceeds(Object key, boolean side, boolean mayTouch) {
        Limit<K> limit = side ? high : low;
        if (limit == null) {
            return false;
        }
        int sign = map.compare(key, limit.key);
        return sign == 0 ? !limit.inclusive && !mayTouch : (sign > 0) == side;
    }

    private boolean covers(Object key) {
        return !exceeds(key, false, false) && !exceeds(key, true, false);
    }

    private TreeNode<K, V> unlessPast(TreeNode<K, V> node, boolean side) {
        return node == null || exceeds(node.key, side, false) ? null : node;
    }

    /** The highest node in range (true) or the lowest (false), or null. */
    private TreeNode<K, V> end(boolean side) {
        Limit<K> limit = side ? high : low;
        return unlessPast(limit == null ? map.tree.end(side) : map.nearest(limit.key, !side, limit.inclusive), !side);
    }

    private Map.Entry<K, V> nearest(K key, boolean above, boolean inclusive) {
        if (exceeds(key, !above, false)) {
            return TreeMap.snapshot(end(!above));
        }
        return TreeMap.snapshot(unlessPast(map.nearest(key, above, inclusive), above));
    }

    private Limit<K> limit(K key, boolean inclusive, String role) {
        if (exceeds(key, false, !inclusive) || exceeds(key, true, !inclusive)) {
            throw new IllegalArgumentException(role + " out of range");
        }
        return new Limit<K>(key, inclusive);
    }

    private NavigableMap<K, V> narrowed(Limit<K> from, Limit<K> to) {
        Limit<K> lower = ascending ? from : to;
        Limit<K> upper = ascending ? to : from;
        // A lone limit is compared with itself, so that one that cannot be ordered fails at once.
        int sign = map.compare((lower == null ? upper : lower).key, (upper == null ? lower : upper).key);
        if (sign > 0 && lower != null && upper != null) {
            throw new IllegalArgumentException("fromKey > toKey");
        }
        return new TreeRange<K, V>(map, lower, upper, ascending);
    }

    static final class Limit<K> {
        final K key;
        final boolean inclusive;

        Limit(K key, boolean inclusive) {
            this.key = key;
            this.inclusive = inclusive;
        }
    }

    private final class Cursor implements Iterator<Map.Entry<K, V>> {
        private TreeNode<K, V> upcoming = end(!ascending);
        private TreeNode<K, V> lastGiven;
        private int expectedModCount = map.tree.modCount;

        @Override
        public boolean hasNext() {
            return upcoming != null;
        }

        @Override
        public Map.Entry<K, V> next() {
            if (upcoming == null) {
                throw new NoSuchElementException();
            }
            map.checkUnchanged(expectedModCount);
            lastGiven = upcoming;
            upcoming = unlessPast(upcoming.neighbour(ascending), ascending);
            return lastGiven;
        }

        @Override
        public void remove() {
            if (lastGiven == null) {
                throw new IllegalStateException();
            }
            map.checkUnchanged(expectedModCount);
            if (ascending && upcoming != null && lastGiven.left != null && lastGiven.right != null) {
                // The upcoming entry is about to move into the removed one's node.
                upcoming = lastGiven;
            }
            map.tree.remove(lastGiven);
            lastGiven = null;
            expectedModCount = map.tree.modCount;
        }
    }
}
