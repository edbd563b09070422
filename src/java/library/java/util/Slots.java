package java.util;

import java.util.function.Predicate;
import jdk.internal.Host;

/** Work on the arrays that back collections, kept apart from the large class Arrays to start faster. */
final class Slots {
    private Slots() {}

    static Object[] resized(Object[] slots, int length) {
        Object[] copy = new Object[length];
        System.arraycopy(slots, 0, copy, 0, length < slots.length ? length : slots.length);
        return copy;
    }

    static void clear(Object[] slots, int from, int to) {
        for (int index = from; index < to; index++) {
            slots[index] = null;
        }
    }

    static int indexOf(Object wanted, Object[] slots, int from, int to) {
        for (int index = from; index < to; index++) {
            if (wanted == null ? slots[index] == null : wanted.equals(slots[index])) {
                return index;
            }
        }
        return -1;
    }

    static int lastIndexOf(Object wanted, Object[] slots, int size) {
        int index = size - 1;
        while (index >= 0 && !(wanted == null ? slots[index] == null : wanted.equals(slots[index]))) {
            index--;
        }
        return index;
    }

    /** Asks about every element before any is moved, so that a filter that throws changes nothing. */
    static <E> boolean[] matches(Object[] slots, int size, Predicate<? super E> filter) {
        Objects.requireNonNull(filter);
        boolean[] matches = new boolean[size];
        for (int index = 0; index < size; index++) {
            matches[index] = filter.test((E) slots[index]);
        }
        return matches;
    }

    /** Closes the gaps that the dropped elements leave, and gives the new size. */
    static int compact(Object[] slots, boolean[] dropped) {
        int kept = 0;
        for (int index = 0; index < dropped.length; index++) {
            if (!dropped[index]) {
                slots[kept++] = slots[index];
            }
        }
        clear(slots, kept, dropped.length);
        return kept;
    }

    /** Replaces a list's elements, in order, with those of an array of its size. */
    static <E> void writeBack(Object[] slots, List<E> list) {
        ListIterator<E> cursor = list.listIterator();
        for (Object element : slots) {
            cursor.next();
            cursor.set((E) element);
        }
    }

    /** The contract of {@code toArray(T[])}. */
    static <T> T[] export(Object[] slots, int size, T[] target) {
        if (target.length < size) {
            target = (T[]) Host.newArray(target.getClass().getComponentType(), size);
        }
        System.arraycopy(slots, 0, target, 0, size);
        if (target.length > size) {
            target[size] = null;
        }
        return target;
    }
}
