package java.util.concurrent;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.RandomAccess;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import jdk.internal.Host;

/** A list whose iterators see it as it was when they were made. */
public class CopyOnWriteArrayList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    private ArrayList<E> items;
    /** Whether an iterator may still be reading the items, which must then be copied before a change. */
    private boolean lent;

    public CopyOnWriteArrayList() {
        items = new ArrayList<E>();
    }

    public CopyOnWriteArrayList(Collection<? extends E> source) {
        items = new ArrayList<E>(source);
    }

    public CopyOnWriteArrayList(E[] source) {
        this(Arrays.asList(source));
    }

    public int size() {
        return items.size();
    }

    public boolean isEmpty() {
        return items.isEmpty();
    }

    public boolean contains(Object element) {
        return items.contains(element);
    }

    public boolean containsAll(Collection<?> others) {
        return items.containsAll(others);
    }

    public int indexOf(Object element) {
        return items.indexOf(element);
    }

    public int lastIndexOf(Object element) {
        return items.lastIndexOf(element);
    }

    public Object[] toArray() {
        return items.toArray();
    }

    public <T> T[] toArray(T[] target) {
        return items.toArray(target);
    }

    public E get(int index) {
        return items.get(checked(index));
    }

    public E set(int index, E element) {
        return writable().set(checked(index), element);
    }

    public boolean add(E element) {
        return writable().add(element);
    }

    public void add(int index, E element) {
        writable().add(index, element);
    }

    public boolean addIfAbsent(E element) {
        return !contains(element) && add(element);
    }

    public boolean addAll(Collection<? extends E> others) {
        return writable().addAll(others);
    }

    public boolean addAll(int index, Collection<? extends E> others) {
        return writable().addAll(index, others);
    }

    public int addAllAbsent(Collection<? extends E> others) {
        int before = size();
        others.forEach(element -> addIfAbsent(element));
        return size() - before;
    }

    public E remove(int index) {
        return writable().remove(checked(index));
    }

    public boolean remove(Object element) {
        return writable().remove(element);
    }

    public boolean removeAll(Collection<?> others) {
        return writable().removeAll(others);
    }

    public boolean retainAll(Collection<?> others) {
        return writable().retainAll(others);
    }

    public boolean removeIf(Predicate<? super E> filter) {
        return writable().removeIf(filter);
    }

    public void replaceAll(UnaryOperator<E> operator) {
        writable().replaceAll(operator);
    }

    public void sort(Comparator<? super E> order) {
        writable().sort(order);
    }

    public void clear() {
        writable().clear();
    }

    public Iterator<E> iterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator(int index) {
        lent = true;
        return Collections.unmodifiableList(items).listIterator(index);
    }

    public List<E> subList(int from, int to) {
        throw Host.unsupported("CopyOnWriteArrayList.subList");
    }

    @Override
    public Object clone() {
        return new CopyOnWriteArrayList<E>(items);
    }

    @Override
    public boolean equals(Object other) {
        return items.equals(other);
    }

    @Override
    public int hashCode() {
        return items.hashCode();
    }

    @Override
    public String toString() {
        return items.toString();
    }

    private int checked(int index) {
        if (index < 0 || index >= size()) {
            throw new ArrayIndexOutOfBoundsException("Index " + index + " out of bounds for length " + size());
        }
        return index;
    }

    private List<E> writable() {
        if (lent) {
            items = new ArrayList<E>(items);
            lent = false;
        }
        return items;
    }
}
