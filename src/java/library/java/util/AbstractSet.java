package java.util;

/** A set made from {@code iterator} and {@code size}. */
public abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {
    protected AbstractSet() {}

    @Override
    public boolean equals(Object other) {
        if (other == this || !(other instanceof Set)) {
            return other == this;
        }
        Set<?> theirs = (Set<?>) other;
        try {
            return theirs.size() == size() && containsAll(theirs);
        } catch (ClassCastException | NullPointerException foreignElement) {
            return false;
        }
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (E element : this) {
            hash += Objects.hashCode(element);
        }
        return hash;
    }

    /** Walks the smaller of the two, which shows when they disagree on what is equal. */
    public boolean removeAll(Collection<?> others) {
        if (Objects.requireNonNull(others).size() >= size()) {
            return removeByMembership(others, true);
        }
        boolean changed = false;
        for (Object element : others) {
            changed |= remove(element);
        }
        return changed;
    }
}
