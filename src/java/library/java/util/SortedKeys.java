package java.util;

/** The live view of a sorted map's keys. */
final class SortedKeys<K> extends MapViews.Keys<K, Object> implements NavigableSet<K> {
    private final NavigableMap<K, Object> sorted;

    SortedKeys(NavigableMap<K, ?> sorted) {
        super((Map<K, Object>) sorted);
        this.sorted = (NavigableMap<K, Object>) sorted;
    }

    @Override
    public Spliterator<K> spliterator() {
        if (sorted instanceof TreeMap<K, Object> whole) {
            return TreeViews.keySource(this, whole);
        }
        return NavigableSet.super.spliterator();
    }

    @Override
    public Iterator<K> descendingIterator() {
        return descendingSet().iterator();
    }

    @Override
    public Comparator<? super K> comparator() {
        return sorted.comparator();
    }

    @Override
    public K first() {
        return sorted.firstKey();
    }

    @Override
    public K last() {
        return sorted.lastKey();
    }

    @Override
    public K lower(K key) {
        return sorted.lowerKey(key);
    }

    @Override
    public K floor(K key) {
        return sorted.floorKey(key);
    }

    @Override
    public K ceiling(K key) {
        return sorted.ceilingKey(key);
    }

    @Override
    public K higher(K key) {
        return sorted.higherKey(key);
    }

    @Override
    public K pollFirst() {
        return TreeMap.keyOf(sorted.pollFirstEntry());
    }

    @Override
    public K pollLast() {
        return TreeMap.keyOf(sorted.pollLastEntry());
    }

    @Override
    public NavigableSet<K> descendingSet() {
        return sorted.descendingKeySet();
    }

    @Override
    public NavigableSet<K> subSet(K from, boolean fromInclusive, K to, boolean toInclusive) {
        return sorted.subMap(from, fromInclusive, to, toInclusive).navigableKeySet();
    }

    @Override
    public NavigableSet<K> headSet(K to, boolean inclusive) {
        return sorted.headMap(to, inclusive).navigableKeySet();
    }

    @Override
    public NavigableSet<K> tailSet(K from, boolean inclusive) {
        return sorted.tailMap(from, inclusive).navigableKeySet();
    }

    @Override
    public SortedSet<K> subSet(K from, K to) {
        return subSet(from, true, to, false);
    }

    @Override
    public SortedSet<K> headSet(K to) {
        return headSet(to, false);
    }

    @Override
    public SortedSet<K> tailSet(K from) {
        return tailSet(from, true);
    }
}
