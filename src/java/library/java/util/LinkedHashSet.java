package java.util;

import java.io.Serializable;
import jdk.internal.Nulls;

/** A HashSet that iterates in the order of insertion. */
public class LinkedHashSet<E> extends HashSet<E> implements Set<E>, Cloneable, Serializable {
    public LinkedHashSet() {
        this(HashMap.DEFAULT_CAPACITY);
    }

    public LinkedHashSet(int capacity) {
        this(capacity, HashMap.DEFAULT_LOAD);
    }

    public LinkedHashSet(int capacity, float load) {
        super(new LinkedHashMap<E, Object>(capacity, load));
    }

    public LinkedHashSet(Collection<? extends E> source) {
        this(2 * Nulls.sizeOf(source));
        addAll(source);
    }
}
