import java.util.*;
import java.util.function.*;

/** Vector, Stack, Hashtable, the enum collections, and classes built on the library's own. */
class Main {
    enum Suit {
        CLUBS, HEARTS {}, SPADES, DIAMONDS
    }

    public static void main(String[] args) {
        vectors();
        enums();
        tables();
        subclasses();
        constructors();
    }

    static void vectors() {
        Vector<String> vector = new Vector<>(2, 3);
        show("first", vector::firstElement);
        List.of("a", "b", "a").forEach(vector::addElement);
        line(vector.capacity(), vector.lastElement(), vector.indexOf("a", 1), vector.lastIndexOf("a", 1));
        show("at", () -> vector.elementAt(3));
        after("insert", vector, same -> same.insertElementAt("c", 1));
        after("set", vector, same -> same.setElementAt("d", 4));
        after("remove", vector, same -> same.removeElementAt(0));
        after("size", vector, same -> same.setSize(5));
        line(Collections.list(vector.elements()), vector.clone(), vector.removeElement(null));
        Stack<Integer> stack = new Stack<>();
        show("pop", stack::pop);
        line(stack.push(1), stack.push(2), stack.search(1), stack.search(3), stack.peek(), stack.pop());
        line(stack, stack.empty());
    }

    static void enums() {
        EnumSet<Suit> red = EnumSet.of(Suit.DIAMONDS, Suit.HEARTS);
        line(red, EnumSet.complementOf(red), EnumSet.range(Suit.HEARTS, Suit.SPADES), red.contains("x"));
        line(EnumSet.copyOf(List.of(Suit.SPADES, Suit.CLUBS)), red.equals(Set.of(Suit.HEARTS, Suit.DIAMONDS)));
        after("retain", EnumSet.allOf(Suit.class), all -> all.retainAll(red));
        show("range", () -> EnumSet.range(Suit.SPADES, Suit.CLUBS));
        show("empty", () -> EnumSet.copyOf(new ArrayList<Suit>()));
        EnumMap<Suit, Integer> counts = new EnumMap<>(Suit.class);
        for (Suit suit : List.of(Suit.SPADES, Suit.HEARTS, Suit.SPADES)) {
            counts.merge(suit, 1, Integer::sum);
        }
        counts.put(Suit.CLUBS, null);
        line(counts, counts.clone(), counts.get(null), counts.containsKey(Suit.CLUBS), counts.values());
        after("remove", new EnumMap<>(counts), copy -> copy.values().remove(1));
    }

    static void tables() {
        Hashtable<String, Integer> table = new Hashtable<>(new TreeMap<>(Map.of("um", 1, "dois", 2, "três", 3)));
        line(table, table.clone(), Collections.list(table.keys()), Collections.list(table.elements()));
        show("null value", () -> table.put("x", null) + " " + table.contains(2));
        Map<String, String> nulls = new HashMap<>();
        nulls.put(null, null);
        line(nulls, nulls.getOrDefault(null, "x"), nulls.putIfAbsent(null, "y"), nulls.replace(null, "y", "z"));
        line(nulls.entrySet().contains(new AbstractMap.SimpleEntry<>(null, "z")), nulls.containsValue("z"));
        List<Object> itself = new ArrayList<>();
        itself.add(itself);
        System.out.println(itself);
    }

    static void subclasses() {
        Map<Integer, Integer> cache = new LinkedHashMap<>(8, 0.75f, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<Integer, Integer> eldest) {
                return size() > 2;
            }
        };
        for (int key : new int[] {1, 2, 1, 3, 4, 3}) {
            after("cache", cache, same -> same.computeIfAbsent(key, absent -> -key));
        }
        Set<String> loud = new HashSet<>() {
            @Override
            public boolean add(String element) {
                System.out.println("add " + element);
                return super.add(element);
            }
        };
        loud.addAll(List.of("x", "y"));
        Map<String, Integer> derived = new AbstractMap<>() {
            public Set<Entry<String, Integer>> entrySet() {
                return new LinkedHashSet<>(List.of(new SimpleEntry<>("a", 1), new SimpleImmutableEntry<>("b", 2)));
            }
        };
        line(derived, derived.get("b"), derived.keySet(), derived.values(), derived.containsKey("c"));
    }

    static void constructors() {
        show("list", () -> new ArrayList<>(-1));
        show("map", () -> new HashMap<>(-1));
        show("load", () -> new HashSet<>(1, 0));
        show("table", () -> new Hashtable<>(1, Float.NaN));
        show("heap", () -> new PriorityQueue<>(0));
        show("null in deque", () -> new ArrayDeque<>().add(null));
        show("unordered key", () -> new TreeSet<>().add(new Object()));
        show("unordered element", () -> new PriorityQueue<>().add(new Object()));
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
