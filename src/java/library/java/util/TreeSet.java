package java.util;

import java.io.Serializable;
import jdk.internal.Nulls;

/** A set of the keys of a TreeMap, or of a part of one. */
public class TreeSet<E> extends AbstractSet<E> implements NavigableSet<E>, Cloneable, Serializable {
    private static final Object MEMBER = new Object();

    private NavigableMap<E, Object> map;

    public TreeSet() {
        map = new TreeMap<E, Object>();
    }

    public TreeSet(Comparator<? super E> order) {
        map = new TreeMap<E, Object>(order);
    }

    public TreeSet(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    public TreeSet(SortedSet<E> source) {
        this(source.comparator());
        addAll(source);
    }

    private TreeSet(NavigableMap<E, Object> map) {
        this.map = map;
    }

    public int size() {
        return map.size();
    }

    public boolean isEmpty() {
        return map.isEmpty();
    }

    public boolean contains(Object element) {
        return map.containsKey(element);
    }

    public boolean add(E element) {
        return map.put(element, MEMBER) == null;
    }

    public boolean addAll(Collection<? extends E> others) {
        Nulls.receiver(others, "java.util.Collection.size()", "c");
        boolean inOrder = others instanceof SortedSet
                && Objects.equals(comparator(), ((SortedSet<?>) others).comparator());
        if (!inOrder || !(map instanceof TreeMap) || !map.isEmpty()) {
            return super.addAll(others);
        }
        for (E element : others) {
            ((TreeMap<E, Object>) map).append(element, MEMBER);
        }
        return !map.isEmpty();
    }

    public boolean remove(Object element) {
        return map.remove(element) != null;
    }

    public void clear() {
        map.clear();
    }

    public Iterator<E> iterator() {
        return new MapViews.Keys<E, Object>(map).iterator();
    }

    public Iterator<E> descendingIterator() {
        return descendingSet().iterator();
    }

    public Comparator<? super E> comparator() {
        return map.comparator();
    }

    public E first() {
        return map.firstKey();
    }

    public E last() {
        return map.lastKey();
    }

    public E lower(E element) {
        return map.lowerKey(element);
    }

    public E floor(E element) {
        return map.floorKey(element);
    }

    public E ceiling(E element) {
        return map.ceilingKey(element);
    }

    public E higher(E element) {
        return map.higherKey(element);
    }

    public E pollFirst() {
        return TreeMap.keyOf(map.pollFirstEntry());
    }

    public E pollLast() {
        return TreeMap.keyOf(map.pollLastEntry());
    }

    public NavigableSet<E> descendingSet() {
        return new TreeSet<E>(map.descendingMap());
    }

    public NavigableSet<E> subSet(E from, boolean fromInclusive, E to, boolean toInclusive) {
        return new TreeSet<E>(map.subMap(from, fromInclusive, to, toInclusive));
    }

    public NavigableSet<E> headSet(E to, boolean inclusive) {
        return new TreeSet<E>(map.headMap(to, inclusive));
    }

    public NavigableSet<E> tailSet(E from, boolean inclusive) {
        return new TreeSet<E>(map.tailMap(from, inclusive));
    }

    public SortedSet<E> subSet(E from, E to) {
        return subSet(from, true, to, false);
    }

    public SortedSet<E> headSet(E to) {
        return headSet(to, false);
    }

    public SortedSet<E> tailSet(E from) {
        return tailSet(from, true);
    }

    @Override
    public Spliterator<E> spliterator() {
        if (map instanceof TreeMap<E, Object> whole) {
            return TreeViews.keySource(this, whole);
        }
        return NavigableSet.super.spliterator();
    }

    @Override
    public Object clone() {
        TreeSet<E> copy = (TreeSet<E>) shallowCopy();
        copy.map = new TreeMap<E, Object>(map);
        return copy;
    }
}
