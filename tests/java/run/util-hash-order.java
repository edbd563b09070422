import java.util.*;
import java.util.function.*;

/** Iteration order of the hash tables under seeded operations, from keys that spread well to keys that collide. */
class Main {
    static final Random random = new Random(2);

    record Clash(int id, int hash) implements Comparable<Clash> {
        public int hashCode() {
            return hash;
        }

        public int compareTo(Clash other) {
            return Integer.compare(id, other.id);
        }

        public String toString() {
            return "c" + id;
        }
    }

    public static void main(String[] args) {
        List<IntFunction<Object>> kinds = List.of(id -> "k" + id * 37, id -> id * 64, id -> id * 16 - 400,
                id -> id * 0.5, id -> new Clash(id, id % 3 * 64));
        for (IntFunction<Object> kind : kinds) {
            exercise(new HashMap<>(), kind);
            exercise(new HashMap<>(random.nextInt(5), 0.5f + random.nextInt(8) / 2f), kind);
            exercise(new Hashtable<>(), kind);
        }
        exercise(new LinkedHashMap<>(), kinds.get(1));
        exercise(new LinkedHashMap<>(4, 0.75f, true), kinds.get(0));
        copies();
    }

    static void exercise(Map<Object, Integer> map, IntFunction<Object> kind) {
        for (int turn = 1; turn <= 400; turn++) {
            Object result = operate(map, kind.apply(random.nextInt(70)), turn, turn > 300);
            if (turn % 10 == 0) {
                System.out.println(result + " " + map.hashCode() + " " + map.keySet());
            }
        }
        map.replaceAll((key, value) -> value % 10);
        map.forEach((key, value) -> System.out.print(key + ":" + value + " "));
        System.out.println(map);
    }

    static Object operate(Map<Object, Integer> map, Object key, int value, boolean shrinking) {
        switch (shrinking ? 7 + random.nextInt(4) : random.nextInt(13)) {
            case 0, 1: return map.put(key, value);
            case 2: return map.putIfAbsent(key, value);
            case 3: return map.merge(key, value, Integer::sum);
            case 4: return map.computeIfAbsent(key, absent -> value);
            case 5: return map.compute(key, (same, held) -> value % 4 == 0 ? null : value);
            case 6: return map.getOrDefault(key, -1);
            case 7: return map.remove(key);
            case 8: return map.computeIfPresent(key, (same, held) -> held % 2 == 0 ? null : held + 1);
            case 9: return map.keySet().removeIf(key::equals);
            case 10: return map.keySet().remove(key);
            case 11: return map.replace(key, value);
            default: return map.remove(key, map.getOrDefault(key, 0));
        }
    }

    static void copies() {
        Map<String, Integer> source = new LinkedHashMap<>();
        for (int size = 0; size < 28; size++) {
            HashMap<String, Integer> added = new HashMap<>(Map.of("seed", 0));
            added.putAll(source);
            HashSet<String> set = new HashSet<>(source.keySet());
            line(new HashMap<>(source).keySet(), added.keySet(), added.clone(), set, set.clone());
            line(new Hashtable<>(source).keySet());
            source.put(Integer.toString(random.nextInt(50_000), 36), size);
        }
    }

    static void line(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }
}
