import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;

/** What happens when a collection is changed in the middle of a loop, a forEach or a stream over it. */
class Main {
    enum Day { MON, TUE, WED, THU }

    public static void main(String[] args) {
        List<Supplier<Collection<Integer>>> kinds = List.of(ArrayList::new, LinkedList::new, Vector::new,
                ArrayDeque::new, PriorityQueue::new, HashSet::new, LinkedHashSet::new, TreeSet::new,
                CopyOnWriteArrayList::new);
        for (Supplier<Collection<Integer>> kind : kinds) {
            System.out.println(kind.get().getClass().getName());
            for (int at = 1; at <= 4; at++) {
                walk(kind, at, (items, element) -> items.remove(element));
                walk(kind, at, (items, element) -> items.add(9));
            }
        }
        List<Supplier<Map<Integer, Integer>>> maps =
                List.of(HashMap::new, LinkedHashMap::new, TreeMap::new, Hashtable::new);
        for (Supplier<Map<Integer, Integer>> kind : maps) {
            walkMap(kind);
        }
        enums();
        staleSubList();
    }

    static void walk(Supplier<Collection<Integer>> kind, int at, BiConsumer<Collection<Integer>, Integer> change) {
        List<BiConsumer<Collection<Integer>, Consumer<Integer>>> walks = List.of(Main::loop, Collection::forEach,
                (items, action) -> items.stream().forEach(action),
                (items, action) -> items.stream().peek(action).anyMatch(element -> false));
        for (int way = 0; way < walks.size(); way++) {
            Collection<Integer> filled = kind.get();
            Collections.addAll(filled, 1, 2, 3, 4);
            var chosen = walks.get(way);
            after("way " + way + " at " + at, filled, items -> chosen.accept(items, element -> {
                System.out.print(element + " ");
                if (Objects.equals(element, at)) {
                    change.accept(items, element);
                }
            }));
        }
    }

    static void loop(Collection<Integer> items, Consumer<Integer> action) {
        for (Integer element : items) {
            action.accept(element);
        }
    }

    static void walkMap(Supplier<Map<Integer, Integer>> kind) {
        List<Consumer<Map<Integer, Integer>>> changes = List.of(
                map -> map.forEach((key, value) -> map.remove(key)),
                map -> map.forEach((key, value) -> map.put(key, 0)),
                map -> loop(map.keySet(), key -> map.put(key + 10, 0)),
                map -> loop(map.values(), value -> map.remove(3)),
                map -> map.entrySet().forEach(entry -> entry.setValue(-entry.getKey())),
                map -> map.keySet().stream().forEach(key -> map.put(4, 0)),
                map -> map.values().stream().forEach(value -> map.remove(3)),
                map -> map.computeIfAbsent(7, key -> map.computeIfAbsent(8, inner -> 1)),
                map -> map.merge(1, 1, (held, one) -> map.remove(2)),
                map -> map.keySet().iterator().remove());
        for (Consumer<Map<Integer, Integer>> change : changes) {
            Map<Integer, Integer> map = kind.get();
            List.of(1, 2, 3).forEach(key -> map.put(key, key));
            after(map.getClass().getSimpleName(), map, change);
        }
    }

    static void enums() {
        after("enum set", EnumSet.allOf(Day.class), days -> days.forEach(days::remove));
        Map<Day, Integer> hours = new EnumMap<>(Map.of(Day.MON, 1, Day.WED, 3));
        after("enum map", hours, map -> map.keySet().forEach(day -> map.put(Day.THU, day.ordinal())));
    }

    static void staleSubList() {
        List<Integer> whole = new ArrayList<>(List.of(1, 2, 3));
        List<Integer> part = whole.subList(0, 2);
        whole.add(4);
        show("size", part::size);
        show("get", () -> part.get(0));
        show("text", part::toString);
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
}
