package java.util;

import java.io.Serializable;
import jdk.internal.Nulls;

/** A set of the keys of a HashMap. */
public class HashSet<E> extends AbstractSet<E> implements Set<E>, Cloneable, Serializable {
    private HashMap<E, Object> map;

    public HashSet() {
        map = new HashMap<E, Object>();
    }

    public HashSet(int capacity) {
        map = new HashMap<E, Object>(capacity);
    }

    public HashSet(int capacity, float load) {
        map = new HashMap<E, Object>(capacity, load);
    }

    public HashSet(Collection<? extends E> source) {
        this(Math.max(HashMap.DEFAULT_CAPACITY, (int) (Nulls.sizeOf(source) / HashMap.DEFAULT_LOAD) + 1));
        addAll(source);
    }

    HashSet(LinkedHashMap<E, Object> map) {
        this.map = map;
    }

    public int size() {
        return map.size;
    }

    public boolean isEmpty() {
        return map.size == 0;
    }

    public boolean contains(Object element) {
        return map.find(element) != null;
    }

    public boolean add(E element) {
        return map.findOrAdd(element, null) == null;
    }

    public boolean remove(Object element) {
        return map.removeKey(element) != null;
    }

    public void clear() {
        map.clear();
    }

    public Iterator<E> iterator() {
        return new HashViews.KeyCursor<E, Object>(map);
    }

    @Override
    public Spliterator<E> spliterator() {
        return map.keySet().spliterator();
    }

    @Override
    public Object clone() {
        HashSet<E> copy = (HashSet<E>) shallowCopy();
        copy.map = (HashMap<E, Object>) map.clone();
        return copy;
    }
}
