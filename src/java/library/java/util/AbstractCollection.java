package java.util;

/** A collection made from {@code iterator} and {@code size}. */
public abstract class AbstractCollection<E> implements Collection<E> {
    protected AbstractCollection() {}

    public abstract Iterator<E> iterator();

    public abstract int size();

    public boolean isEmpty() {
        return size() == 0;
    }

    public boolean contains(Object element) {
        return advancePast(element, iterator());
    }

    public Object[] toArray() {
        Object[] elements = new Object[size()];
        int count = 0;
        for (E element : this) {
            if (count == elements.length) {
                elements = Slots.resized(elements, 2 * count + 1);
            }
            elements[count++] = element;
        }
        return count == elements.length ? elements : Slots.resized(elements, count);
    }

    public <T> T[] toArray(T[] target) {
        Object[] elements = toArray();
        return Slots.export(elements, elements.length, target);
    }

    public boolean add(E element) {
        throw new UnsupportedOperationException();
    }

    public boolean remove(Object element) {
        return removeNext(element, iterator());
    }

    public boolean containsAll(Collection<?> c) {
        Iterator<?> cursor = c.iterator();
        boolean found = true;
        while (found && cursor.hasNext()) {
            found = contains(cursor.next());
        }
        return found;
    }

    public boolean addAll(Collection<? extends E> c) {
        boolean changed = false;
        for (E element : c) {
            changed |= add(element);
        }
        return changed;
    }

    public boolean removeAll(Collection<?> others) {
        return removeByMembership(others, true);
    }

    public boolean retainAll(Collection<?> others) {
        return removeByMembership(others, false);
    }

    public void clear() {
        for (Iterator<E> cursor = iterator(); cursor.hasNext(); ) {
            cursor.next();
            cursor.remove();
        }
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("[");
        String separator = "";
        for (E element : this) {
            text.append(separator).append(element == this ? "(this Collection)" : String.valueOf(element));
            separator = ", ";
        }
        return text.append(']').toString();
    }

    /** Removes the elements whose presence among the others equals {@code member}. */
    boolean removeByMembership(Collection<?> others, boolean member) {
        Objects.requireNonNull(others);
        boolean changed = false;
        for (Iterator<E> cursor = iterator(); cursor.hasNext(); ) {
            if (others.contains(cursor.next()) == member) {
                cursor.remove();
                changed = true;
            }
        }
        return changed;
    }

    /** A field-by-field copy, of the same class, for the subclasses that are Cloneable. */
    final Object shallowCopy() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }

    static boolean advancePast(Object wanted, Iterator<?> cursor) {
        while (cursor.hasNext()) {
            Object element = cursor.next();
            if (wanted == null ? element == null : wanted.equals(element)) {
                return true;
            }
        }
        return false;
    }

    static boolean removeNext(Object wanted, Iterator<?> cursor) {
        boolean found = advancePast(wanted, cursor);
        if (found) {
            cursor.remove();
        }
        return found;
    }
}
