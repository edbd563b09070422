package java.util;

import java.util.function.IntUnaryOperator;
import jdk.internal.Nulls;

/** Algorithms on collections, and views of them. */
public class Collections {
    @SuppressWarnings("rawtypes")
    public static final List EMPTY_LIST = new SmallCollections.EmptyList<Object>();
    @SuppressWarnings("rawtypes")
    public static final Set EMPTY_SET = new SmallCollections.ListedSet<Object>(EMPTY_LIST);
    @SuppressWarnings("rawtypes")
    public static final Map EMPTY_MAP = new SmallCollections.ListedMap<Object, Object>(EMPTY_SET);

    private Collections() {}

    public static <T extends Comparable<? super T>> void sort(List<T> list) {
        list.sort(null);
    }

    public static <T> void sort(List<T> list, Comparator<? super T> order) {
        list.sort(order);
    }

    public static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) {
        return Collections.<Object>binarySearch(list, key, null);
    }

    public static <T> int binarySearch(List<? extends T> list, T key, Comparator<? super T> order) {
        Comparator<T> comparator = Orders.<T>orNatural(order);
        int start = 0;
        int end = list.size();
        while (start < end) {
            int middle = (start + end - 1) >>> 1;
            int sign = comparator.compare(list.get(middle), key);
            if (sign == 0) {
                return middle;
            }
            if (sign < 0) {
                start = middle + 1;
            } else {
                end = middle;
            }
        }
        return -start - 1;
    }

    public static void reverse(List<?> list) {
        int last = list.size() - 1;
        rearrange(list, index -> last - index);
    }

    public static void rotate(List<?> list, int distance) {
        int size = list.size();
        if (size > 0 && distance % size != 0) {
            rearrange(list, index -> Math.floorMod(index - distance % size, size));
        }
    }

    public static void shuffle(List<?> list) {
        shuffle(list, new Random());
    }

    public static void shuffle(List<?> list, Random random) {
        Object[] elements = Nulls.receiver(list, "java.util.List.size()", "list").toArray();
        for (int last = elements.length - 1; last > 0; last--) {
            int drawn = random.nextInt(last + 1);
            Object held = elements[last];
            elements[last] = elements[drawn];
            elements[drawn] = held;
        }
        if (elements.length > 1) {
            Slots.writeBack(elements, list);
        }
    }

    public static void swap(List<?> list, int first, int second) {
        List<Object> elements = (List<Object>) list;
        Object moved = elements.get(first);
        Object displaced = elements.set(second, moved);
        elements.set(first, displaced);
    }

    public static <T> void fill(List<? super T> list, T value) {
        Slots.writeBack(nCopies(list.size(), value).toArray(), list);
    }

    public static <T> void copy(List<? super T> target, List<? extends T> source) {
        if (source.size() > target.size()) {
            throw new IndexOutOfBoundsException("Source does not fit in dest");
        }
        Slots.writeBack(source.toArray(), target);
    }

    public static <T> boolean replaceAll(List<T> list, T wanted, T replacement) {
        ListIterator<T> cursor = list.listIterator();
        boolean changed = false;
        while (AbstractCollection.advancePast(wanted, cursor)) {
            cursor.set(replacement);
            changed = true;
        }
        return changed;
    }

    public static <T extends Object & Comparable<? super T>> T min(Collection<? extends T> items) {
        return Collections.<T>extreme(items, null, false);
    }

    public static <T> T min(Collection<? extends T> items, Comparator<? super T> order) {
        return Collections.<T>extreme(items, order, false);
    }

    public static <T extends Object & Comparable<? super T>> T max(Collection<? extends T> items) {
        return Collections.<T>extreme(items, null, true);
    }

    public static <T> T max(Collection<? extends T> items, Comparator<? super T> order) {
        return Collections.<T>extreme(items, order, true);
    }

    public static int indexOfSubList(List<?> list, List<?> part) {
        int last = list.size() - part.size();
        int start = 0;
        while (start <= last && !occursAt(list, part, start)) {
            start++;
        }
        return start <= last ? start : -1;
    }

    public static int lastIndexOfSubList(List<?> list, List<?> part) {
        int start = list.size() - part.size();
        while (start >= 0 && !occursAt(list, part, start)) {
            start--;
        }
        return Math.max(start, -1);
    }

    public static int frequency(Collection<?> items, Object wanted) {
        Iterator<?> cursor = items.iterator();
        int count = 0;
        while (AbstractCollection.advancePast(wanted, cursor)) {
            count++;
        }
        return count;
    }

    /** Asks a set if there is one, and otherwise the larger collection, about the other's elements. */
    public static boolean disjoint(Collection<?> first, Collection<?> second) {
        boolean askFirst = first instanceof Set || !(second instanceof Set) && first.size() > second.size();
        Collection<?> asked = askFirst ? first : second;
        Collection<?> walked = askFirst ? second : first;
        for (Object element : walked) {
            if (asked.contains(element)) {
                return false;
            }
        }
        return true;
    }

    @SafeVarargs
    public static <T> boolean addAll(Collection<? super T> target, T... elements) {
        boolean changed = false;
        for (T element : elements) {
            changed |= target.add(element);
        }
        return changed;
    }

    public static <T> Comparator<T> reverseOrder() {
        return Orders.<T>reverse(null);
    }

    public static <T> Comparator<T> reverseOrder(Comparator<T> order) {
        return Orders.reverse(order);
    }

    public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> items) {
        return new UnmodifiableCollection<T>(items);
    }

    public static <T> List<T> unmodifiableList(List<? extends T> items) {
        return UnmodifiableList.<T>over(Nulls.receiver(items, "Object.getClass()", "list"));
    }

    public static <T> Set<T> unmodifiableSet(Set<? extends T> items) {
        return new UnmodifiableSet<T>(items);
    }

    public static <T> SortedSet<T> unmodifiableSortedSet(SortedSet<T> items) {
        return new UnmodifiableSet.Sorted<T>(items);
    }

    public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> items) {
        return new UnmodifiableMap<K, V>(items);
    }

    public static <K, V> SortedMap<K, V> unmodifiableSortedMap(SortedMap<K, ? extends V> items) {
        return new UnmodifiableMap.Sorted<K, V>(items);
    }

    // A program has one thread, so every collection is as good as synchronized.

    public static <T> Collection<T> synchronizedCollection(Collection<T> items) {
        return Objects.requireNonNull(items);
    }

    public static <T> List<T> synchronizedList(List<T> items) {
        return Objects.requireNonNull(items);
    }

    public static <T> Set<T> synchronizedSet(Set<T> items) {
        return Objects.requireNonNull(items);
    }

    public static <K, V> Map<K, V> synchronizedMap(Map<K, V> items) {
        return Objects.requireNonNull(items);
    }

    public static final <T> List<T> emptyList() {
        return (List<T>) EMPTY_LIST;
    }

    public static final <T> Set<T> emptySet() {
        return (Set<T>) EMPTY_SET;
    }

    public static final <K, V> Map<K, V> emptyMap() {
        return (Map<K, V>) EMPTY_MAP;
    }

    public static <T> Iterator<T> emptyIterator() {
        return Collections.<T>emptyList().iterator();
    }

    public static <T> ListIterator<T> emptyListIterator() {
        return Collections.<T>emptyList().listIterator();
    }

    public static <T> Enumeration<T> emptyEnumeration() {
        return enumeration(Collections.<T>emptyList());
    }

    public static <T> List<T> singletonList(T element) {
        return new SmallCollections.SingleList<T>(element);
    }

    public static <T> Set<T> singleton(T element) {
        return new SmallCollections.ListedSet<T>(singletonList(element));
    }

    public static <K, V> Map<K, V> singletonMap(K key, V value) {
        Map.Entry<K, V> entry = new AbstractMap.SimpleImmutableEntry<K, V>(key, value);
        return new SmallCollections.ListedMap<K, V>(singleton(entry));
    }

    public static <T> List<T> nCopies(int count, T element) {
        if (count < 0) {
            throw new IllegalArgumentException("List length = " + count);
        }
        return new SmallCollections.Repeated<T>(count, element);
    }

    public static <E> Set<E> newSetFromMap(Map<E, Boolean> map) {
        if (!map.isEmpty()) {
            throw new IllegalArgumentException("Map is non-empty");
        }
        return new MapViews.Keys<E, Boolean>(map) {
            @Override
            public boolean add(E element) {
                return map.put(element, Boolean.TRUE) == null;
            }
        };
    }

    public static <T> Enumeration<T> enumeration(Collection<T> items) {
        Iterator<T> cursor = items.iterator();
        return new Enumeration<T>() {
            @Override
            public boolean hasMoreElements() {
                return cursor.hasNext();
            }

            @Override
            public T nextElement() {
                return cursor.next();
            }
        };
    }

    public static <T> ArrayList<T> list(Enumeration<T> source) {
        ArrayList<T> list = new ArrayList<T>();
        while (source.hasMoreElements()) {
            list.add(source.nextElement());
        }
        return list;
    }

    /** Gives each index the element that was at its origin. */
    private static void rearrange(List<?> list, IntUnaryOperator origin) {
        Object[] before = list.toArray();
        Object[] after = new Object[before.length];
        for (int index = 0; index < after.length; index++) {
            after[index] = before[origin.applyAsInt(index)];
        }
        if (after.length > 1) {
            Slots.writeBack(after, list);
        }
    }

    private static <T> T extreme(Collection<? extends T> coll, Comparator<? super T> order, boolean largest) {
        Iterator<? extends T> cursor = coll.iterator();
        T best = cursor.next();
        while (cursor.hasNext()) {
            T element = cursor.next();
            int sign = order == null ? Nulls.comparable(element, "next").compareTo(best) : order.compare(element, best);
            if (largest ? sign > 0 : sign < 0) {
                best = element;
            }
        }
        return best;
    }

    private static boolean occursAt(List<?> list, List<?> part, int start) {
        return part.equals(list.subList(start, start + part.size()));
    }

    /** Has the JDK's name, which a failed cast prints. */
    static final class UnmodifiableRandomAccessList<E> extends UnmodifiableList<E> implements RandomAccess {
        UnmodifiableRandomAccessList(List<? extends E> items) {
            super(items);
        }
    }
}
