package java.util;

import jdk.internal.StreamElements;

/**
 * What {@code List.of}, {@code Set.of} and {@code Map.of} give: read-only views of private copies, which
 * refuse null. The JDK shuffles these sets and maps anew in each run; here they keep the order given. The
 * classes have the JDK's names, which a failed cast prints.
 */
final class ImmutableCollections {
    private ImmutableCollections() {}

    /** Takes the array over. */
    static <E> List<E> list(Object[] elements) {
        for (Object element : elements) {
            Objects.requireNonNull(element);
        }
        List<E> items = new FixedList<E>((E[]) elements);
        return elements.length == 1 || elements.length == 2 ? new List12<E>(items) : new ListN<E>(items, false);
    }

    static <E> List<E> listCopy(Collection<? extends E> coll) {
        if (coll instanceof Listing && !((Listing<?>) coll).takesNull) {
            return (List<E>) coll;
        }
        Object[] elements = coll.toArray();
        if (coll instanceof StreamElements) {
            return new ListN<E>(new FixedList<E>((E[]) elements), true);
        }
        return list(Slots.resized(elements, elements.length));
    }

    static <E> Set<E> set(Object[] elements) {
        Set<E> items = new LinkedHashSet<E>();
        for (Object element : elements) {
            if (!items.add((E) Objects.requireNonNull(element))) {
                throw new IllegalArgumentException("duplicate element: " + element);
            }
        }
        return new SetN<E>(items);
    }

    static <E> Set<E> setCopy(Collection<? extends E> source) {
        if (source instanceof SetN) {
            return (Set<E>) source;
        }
        return set(new LinkedHashSet<E>(source).toArray());
    }

    static <K, V> Map<K, V> map(Object[] keysAndValues) {
        Map<K, V> items = new LinkedHashMap<K, V>();
        for (int index = 0; index < keysAndValues.length; index += 2) {
            K key = (K) Objects.requireNonNull(keysAndValues[index]);
            if (items.put(key, (V) Objects.requireNonNull(keysAndValues[index + 1])) != null) {
                throw new IllegalArgumentException("duplicate key: " + key);
            }
        }
        return new MapN<K, V>(items);
    }

    static <K, V> Map<K, V> mapOfEntries(Object[] entries) {
        Object[] keysAndValues = new Object[2 * entries.length];
        for (int index = 0; index < entries.length; index++) {
            Map.Entry<?, ?> entry = (Map.Entry<?, ?>) entries[index];
            keysAndValues[2 * index] = entry.getKey();
            keysAndValues[2 * index + 1] = entry.getValue();
        }
        return map(keysAndValues);
    }

    static <K, V> Map<K, V> mapCopy(Map<? extends K, ? extends V> source) {
        if (source instanceof MapN) {
            return (Map<K, V>) source;
        }
        return mapOfEntries(source.entrySet().toArray());
    }

    private abstract static class Listing<E> extends UnmodifiableList<E> implements RandomAccess {
        private final boolean takesNull;

        Listing(List<E> items, boolean takesNull) {
            super(items);
            this.takesNull = takesNull;
        }

        @Override
        public boolean contains(Object element) {
            return indexOf(element) >= 0;
        }

        @Override
        public int indexOf(Object element) {
            return super.indexOf(takesNull ? element : Objects.requireNonNull(element));
        }

        @Override
        public int lastIndexOf(Object element) {
            return super.lastIndexOf(takesNull ? element : Objects.requireNonNull(element));
        }

        @Override
        public ListIterator<E> listIterator(int index) {
            checkBelow(index, size() + 1);
            return super.listIterator(index);
        }

        final void checkBelow(int index, int end) {
            if (index < 0 || index >= end) {
                throw new IndexOutOfBoundsException("Index: " + index + " Size: " + size());
            }
        }
    }

    /** A list of one or two elements words a bad index differently. */
    private static final class List12<E> extends Listing<E> {
        List12(List<E> items) {
            super(items, false);
        }

        @Override
        public E get(int index) {
            checkBelow(index, size());
            return super.get(index);
        }
    }

    private static final class ListN<E> extends Listing<E> {
        ListN(List<E> items, boolean takesNull) {
            super(items, takesNull);
        }
    }

    private static final class SetN<E> extends UnmodifiableSet<E> {
        SetN(Set<E> items) {
            super(items);
        }

        @Override
        public boolean contains(Object element) {
            return items.contains(Objects.requireNonNull(element));
        }
    }

    private static final class MapN<K, V> extends UnmodifiableMap<K, V> {
        MapN(Map<K, V> items) {
            super(items);
        }

        @Override
        public V get(Object key) {
            return items.get(Objects.requireNonNull(key));
        }

        @Override
        public boolean containsKey(Object key) {
            return get(key) != null;
        }

        @Override
        public boolean containsValue(Object value) {
            return items.containsValue(Objects.requireNonNull(value));
        }

        @Override
        Map.Entry<K, V> fixed(Map.Entry<K, V> entry) {
            return new FixedEntry<K, V>(entry.getKey(), entry.getValue());
        }
    }

    static final class FixedEntry<K, V> extends Pair<K, V> {
        FixedEntry(K key, V value) {
            super(Objects.requireNonNull(key), Objects.requireNonNull(value));
        }

        @Override
        public V setValue(V replacement) {
            throw new UnsupportedOperationException("not supported");
        }
    }
}
