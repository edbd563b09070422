import java.util.*;
import java.util.function.*;
import java.util.stream.*;

/** What the fixed, read-only and tiny collections allow, and how they refuse the rest. */
class Main {
    public static void main(String[] args) {
        List<List<Integer>> lists = List.of(List.of(), List.of(1), List.of(2, 1), List.of(3, 1, 2),
                Arrays.asList(3, 1, 2), Collections.unmodifiableList(new ArrayList<>(List.of(2, 1))),
                Collections.emptyList(), Collections.singletonList(1), Collections.nCopies(2, 1),
                Stream.of(3, 1, 2).toList(), Stream.of(1).toList());
        lists.forEach(Main::tryList);
        List<Collection<Integer>> sets = List.of(Set.of(1), Collections.emptySet(), Collections.singleton(1),
                Collections.unmodifiableSet(new HashSet<>(List.of(1, 2))),
                Collections.unmodifiableCollection(List.of(1, 2)),
                Collections.unmodifiableSortedSet(new TreeSet<>(List.of(1, 2))).tailSet(1));
        sets.forEach(Main::tryCollection);
        List<Map<Integer, Integer>> maps = List.of(Map.of(1, 2), Collections.emptyMap(),
                Collections.singletonMap(1, 2), Collections.unmodifiableMap(new HashMap<>(Map.of(1, 2))),
                Collections.unmodifiableSortedMap(new TreeMap<>(Map.of(1, 2, 3, 4))).headMap(3));
        maps.forEach(Main::tryMap);
        factories();
    }

    static void tryCollection(Collection<Integer> items) {
        line(items, items.size(), items.contains(1), items.toArray(), items.toArray(Integer[]::new));
        line(takesNull(() -> items.contains(null)));
        show("add", () -> items.add(1));
        show("add none", () -> items.addAll(List.of()));
        show("remove", () -> items.remove(1));
        show("remove absent", () -> items.remove(9));
        show("remove all", () -> items.removeAll(List.of(1)));
        show("remove if", () -> items.removeIf(element -> true));
        show("first", () -> items.iterator().next());
        after("clear", items, Collection::clear);
    }

    static void tryList(List<Integer> list) {
        tryCollection(list);
        line(list.hashCode(), list.indexOf(1), list.lastIndexOf(1), list.equals(new LinkedList<>(list)));
        show("get", () -> list.get(5));
        show("get negative", () -> list.get(-1));
        show("set", () -> list.set(0, 7));
        show("part", () -> list.subList(0, 1));
        show("cursor", () -> list.listIterator(7));
        after("sort", list, Collections::sort);
        after("reverse", list, Collections::reverse);
        after("replace", list, same -> same.replaceAll(element -> element + 1));
    }

    static void tryMap(Map<Integer, Integer> map) {
        line(map, map.get(1), map.getOrDefault(5, 0), map.containsValue(2), map.keySet(), map.values());
        line(map.hashCode(), map.equals(Map.of(1, 2)), map.entrySet());
        line(takesNull(() -> map.get(null)));
        show("put", () -> map.put(1, 1));
        show("put present", () -> map.putIfAbsent(1, 1));
        show("remove absent", () -> map.remove(9));
        show("remove pair", () -> map.remove(9, 9));
        show("replace absent", () -> map.replace(9, 9));
        show("compute absent", () -> map.computeIfPresent(9, (key, value) -> null));
        show("merge", () -> map.merge(1, 1, Integer::sum));
        show("entry", () -> map.entrySet().iterator().next().setValue(0));
        after("clear", map, Map::clear);
    }

    static boolean takesNull(Runnable lookup) {
        try {
            lookup.run();
            return true;
        } catch (NullPointerException refused) {
            return false;
        }
    }

    static void factories() {
        show("null element", () -> List.of(1, null));
        show("same element", () -> Set.of(1, 2, 1));
        show("same key", () -> Map.of(1, 2, 1, 3));
        show("null value", () -> Map.of(1, null));
        show("cast", () -> (ArrayList<Integer>) Arrays.asList(1));
        show("cast", () -> (ArrayList<Integer>) List.of(1, 2, 3));
        show("cast", () -> (ArrayList<Integer>) Stream.of(1).toList());
        line(List.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11), new TreeSet<>(Set.of(5, 4, 3, 2, 1)));
        line(new TreeMap<>(Map.ofEntries(Map.entry(2, "b"), Map.entry(1, "a"))), Map.copyOf(Map.of(1, 1)));
        List<Integer> source = new ArrayList<>(List.of(1, 1));
        List<Integer> copy = List.copyOf(source);
        List<Integer> view = Collections.unmodifiableList(source);
        source.add(2);
        line(copy, view, List.copyOf(copy) == copy, Set.copyOf(copy), Map.Entry.copyOf(Map.entry(1, 2)));
    }

    /** Prints what a step gives, or what it throws. */
    static void show(String label, Supplier<Object> step) {
        try {
            System.out.println(label + ": " + step.get());
        } catch (RuntimeException failure) {
            System.out.println(label + ": " + failure);
        }
    }

    /** Prints what a change throws, if anything, and what it leaves. */
    static <T> void after(String label, T subject, Consumer<T> change) {
        try {
            change.accept(subject);
        } catch (RuntimeException failure) {
            System.out.print(failure + " in ");
        }
        System.out.println(label + ": " + subject);
    }

    static void line(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }
}
