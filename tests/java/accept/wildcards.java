import java.util.*;

class Main {
    static class Node<T extends Node<T> & Comparable<T>> {
        T next;

        int order(T other) {
            return next.next.compareTo(other);
        }
    }

    static class Shelf<T extends Number> {
        T item;
    }

    static <T> void swap(List<T> items) {
        items.set(0, items.set(1, items.get(0)));
    }

    static <E extends Enum<E>> int rank(E constant) {
        return constant.compareTo(constant) + constant.ordinal();
    }

    double captures(List<?> any, List<? extends Integer> from, List<? super Integer> to, Shelf<?> shelf) {
        swap(any);
        any.add(null);
        to.addAll(from);
        to.add(from.get(0) + 1);
        for (int each : from) {
            to.add(each);
        }
        return shelf.item.doubleValue();
    }

    void entries(Map<String, ? extends List<? extends CharSequence>> groups, Node<?> node) {
        for (Map.Entry<String, ? extends List<? extends CharSequence>> entry : groups.entrySet()) {
            var items = entry.getValue();
            items.get(0).length();
        }
        Comparable<?> next = node.next.next;
        Class<? extends Main> own = getClass();
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    <T> T[] rawTypes(List raw, Object value, Collection<String> names) {
        List<String> typed = raw;
        raw.add(1);
        List<String>[] table = new List[2];
        List<?>[] wild = new List<?>[2];
        int number = (int) value;
        if (names instanceof ArrayList<String> list && value instanceof Map<?, ?> map) {
            list.get(map.size()).length();
        }
        return (T[]) new Object[] {(T) value, (Runnable) names};
    }
}
