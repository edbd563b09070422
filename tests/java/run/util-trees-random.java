import java.util.*;
import java.util.function.*;

/** Seeded operations on a TreeMap, a TreeSet and their views, counting the comparisons that lookups take. */
class Main {
    static final Random random = new Random(3);
    static int comparisons;

    public static void main(String[] args) {
        TreeMap<Integer, Integer> map = new TreeMap<>();
        TreeSet<Integer> set = new TreeSet<>(Comparator.reverseOrder());
        NavigableMap<Integer, Integer> mapView = map;
        NavigableSet<Integer> setView = set;
        for (int turn = 0; turn < 700; turn++) {
            map.put(key(), turn);
            set.add(key());
            try {
                mapView = turn % 6 == 0 ? map : narrow(mapView);
                setView = turn % 6 == 0 ? (turn % 12 == 0 ? set : map.navigableKeySet()) : narrow(setView);
            } catch (IllegalArgumentException outside) {
                System.out.println(outside.getMessage());
            }
            NavigableMap<Integer, Integer> someMap = mapView;
            NavigableSet<Integer> someSet = setView;
            show(someMap.keySet().toString(), () -> operate(someMap, key()));
            show(someSet.toString(), () -> operate(someSet, key()));
        }
        line(map.clone(), set.clone(), new TreeSet<>(set), new TreeMap<>(map.descendingMap()));
        shape();
    }

    static int key() {
        return random.nextInt(25);
    }

    static NavigableMap<Integer, Integer> narrow(NavigableMap<Integer, Integer> map) {
        switch (random.nextInt(6)) {
            case 0: return map.headMap(key(), random.nextBoolean());
            case 1: return map.tailMap(key(), random.nextBoolean());
            case 2: return map.subMap(key(), random.nextBoolean(), key(), random.nextBoolean());
            default: return map.descendingMap();
        }
    }

    static NavigableSet<Integer> narrow(NavigableSet<Integer> set) {
        switch (random.nextInt(6)) {
            case 0: return (NavigableSet<Integer>) set.headSet(key());
            case 1: return (NavigableSet<Integer>) set.tailSet(key());
            case 2: return (NavigableSet<Integer>) set.subSet(key(), key());
            default: return set.descendingSet();
        }
    }

    static Object operate(NavigableMap<Integer, Integer> map, int key) {
        switch (random.nextInt(12)) {
            case 0: return Arrays.asList(map.lowerEntry(key), map.floorEntry(key), map.firstEntry());
            case 1: return Arrays.asList(map.higherEntry(key), map.ceilingEntry(key), map.lastEntry());
            case 2: return map.firstKey() + " " + map.lastKey() + " " + map.size();
            case 3: return map.pollFirstEntry();
            case 4: return map.pollLastEntry();
            case 5: return map.put(key, 0);
            case 6: return map.remove(key);
            case 7: return map.values().removeIf(value -> value % 5 == 0);
            case 8: return map.merge(key, 1, (held, one) -> held % 2 == 0 ? null : held + one);
            case 9: return map.computeIfPresent(key, (same, held) -> held + 1);
            case 10: return map.compute(key, (same, held) -> held == null ? 7 : null);
            default: return map.get(key) + " " + map.containsKey(key) + " " + map.descendingKeySet();
        }
    }

    static Object operate(NavigableSet<Integer> set, int key) {
        switch (random.nextInt(8)) {
            case 0: return Arrays.asList(set.lower(key), set.floor(key), set.ceiling(key), set.higher(key));
            case 1: return set.first() + " " + set.last();
            case 2: return set.pollFirst() + " " + set.pollLast();
            case 3: return set.add(key);
            case 4: return set.remove(key);
            case 5: return set.removeIf(element -> element % 7 == key % 7);
            case 6: return set.descendingIterator().next();
            default: return set.contains(key) + " " + set.isEmpty() + " " + (set.comparator() == null);
        }
    }

    static void shape() {
        TreeSet<Integer> set = new TreeSet<>((first, second) -> {
            comparisons++;
            return first - second;
        });
        for (int turn = 1; turn <= 3000; turn++) {
            int key = random.nextInt(200);
            if (!set.add(key)) {
                set.remove(key);
            }
            if (turn % 300 == 0) {
                line(set.size(), comparisons);
            }
        }
    }

    /** Prints what a step gives, or what it throws. */
    static void show(String label, Supplier<Object> step) {
        try {
            System.out.println(label + ": " + step.get());
        } catch (RuntimeException failure) {
            System.out.println(label + ": " + failure);
        }
    }

    static void line(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }
}
