import java.util.*;
import java.util.function.*;

/** Comparators, the questions that a sort asks them, and the algorithms of Collections. */
class Main {
    record Pet(String name, int age, double weight) {}

    static final Random random = new Random(6);

    public static void main(String[] args) {
        questions();
        stability();
        comparators();
        algorithms();
    }

    static void questions() {
        for (int size = 0; size < 32; size++) {
            List<Integer> list = new ArrayList<>(random.ints(size, 0, 9).boxed().toList());
            list.sort((first, second) -> {
                System.out.print(first + "" + second + " ");
                return first - second;
            });
            System.out.println(list);
        }
    }

    static void stability() {
        List<Integer> list = new ArrayList<>(random.ints(500, 0, 1000).boxed().toList());
        list.sort(Comparator.comparingInt(value -> value % 7));
        System.out.println(list);
        Collections.sort(list, Collections.reverseOrder(Comparator.comparingLong(value -> value / 100)));
        System.out.println(list);
    }

    static void comparators() {
        List<Pet> pets = Arrays.asList(
                new Pet("Rex", 3, 9.5), new Pet("bia", 3, 2), new Pet("Tom", 1, 4), new Pet("Ana", 1, 4));
        Comparator<Pet> byAge = Comparator.comparing(Pet::age);
        after("two keys", pets, list -> list.sort(byAge.thenComparing(Pet::name)));
        after("reversed", pets, list -> list.sort(byAge.thenComparingDouble(Pet::weight).reversed()));
        after("key order", pets, list -> list.sort(Comparator.comparing(Pet::name, String::compareToIgnoreCase)));
        after("int", pets, list -> list.sort(byAge.reversed().thenComparingInt(pet -> pet.name().charAt(1))));
        List<String> names = Arrays.asList("b", null, "a", null);
        Comparator<String> natural = Comparator.naturalOrder();
        after("nulls first", names, list -> list.sort(Comparator.nullsFirst(natural)));
        after("nulls last", names, list -> list.sort(Comparator.nullsLast(natural.reversed())));
        after("turned", names, list -> list.sort(Comparator.nullsLast(natural).reversed()));
        line(natural.reversed() == Comparator.<String>reverseOrder(), Objects.compare("a", "c", natural));
        line(Collections.max(pets, byAge), Collections.min(pets, byAge));
    }

    static void algorithms() {
        List<Integer> list = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7, 2, 3));
        line(Collections.indexOfSubList(list, List.of(2, 3)), Collections.lastIndexOfSubList(list, List.of(2, 3)));
        line(Collections.frequency(list, 2), Collections.max(list), Collections.min(list));
        line(Collections.disjoint(list, Set.of(8)), Collections.binarySearch(list.subList(0, 7), 9));
        after("shuffle", list, same -> Collections.shuffle(same, random));
        after("shuffle linked", new LinkedList<>(list), same -> Collections.shuffle(same, random));
        after("rotate", list, same -> Collections.rotate(same, -11));
        after("reverse", list, Collections::reverse);
        after("swap", list, same -> Collections.swap(same, 0, 8));
        after("swap outside", list, same -> Collections.swap(same, 0, 9));
        after("replace", list, same -> Collections.replaceAll(same, 2, 0));
        after("copy", list, same -> Collections.copy(same, List.of(8, 8)));
        after("copy more", new ArrayList<Integer>(), same -> Collections.copy(same, list));
        after("fill", list, same -> Collections.fill(same, 1));
        show("none", () -> Collections.max(new ArrayList<Integer>()));
        show("copies", () -> Collections.nCopies(-1, 0));
        line(Collections.list(Collections.enumeration(list)), Collections.synchronizedList(list));
        after("from map", Collections.newSetFromMap(new TreeMap<>()), set -> Collections.addAll(set, 2, 1, 2));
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
