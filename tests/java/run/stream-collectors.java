import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.stream.*;

/** Every collector, on some elements and on none. */
class Main {
    record Pet(String name, String kind, int age) {}

    static List<Pet> pets = List.of(new Pet("Rex", "dog", 3), new Pet("Tom", "cat", 5), new Pet("Bob", "dog", 5),
            new Pet("Piu", "bird", 1), new Pet("Mia", "cat", 2));

    public static void main(String[] args) {
        all();
        pets = List.of();
        all();
    }

    static void all() {
        gathering();
        numbers();
        groups();
        maps();
    }

    static void collect(Collector<Pet, ?, ?> collector) {
        show("collected", () -> pets.stream().collect(collector));
    }

    static void gathering() {
        collect(Collectors.mapping(Pet::name, Collectors.toList()));
        collect(Collectors.mapping(Pet::name, Collectors.toSet()));
        collect(Collectors.mapping(Pet::kind, Collectors.toCollection(TreeSet::new)));
        collect(Collectors.mapping(Pet::age, Collectors.toUnmodifiableList()));
        collect(Collectors.collectingAndThen(Collectors.toUnmodifiableSet(), Set::size));
        collect(Collectors.mapping(Pet::name, Collectors.joining()));
        collect(Collectors.mapping(Pet::name, Collectors.joining(", ", "<", ">")));
        collect(Collectors.flatMapping(pet -> Stream.of(pet.name(), pet.kind()), Collectors.joining("/")));
        collect(Collectors.filtering(pet -> pet.age() > 2, Collectors.counting()));
        collect(Collector.of(StringBuilder::new, (text, pet) -> text.append(pet.age()), StringBuilder::append));
        line(Collectors.toList().characteristics(), Collectors.joining().characteristics());
    }

    static void numbers() {
        collect(Collectors.summingInt(Pet::age));
        collect(Collectors.summingLong(Pet::age));
        collect(Collectors.averagingInt(Pet::age));
        collect(Collectors.averagingLong(Pet::age));
        collect(Collectors.summarizingInt(Pet::age));
        collect(Collectors.summarizingLong(Pet::age));
        collect(Collectors.summarizingDouble(Pet::age));
        collect(Collectors.minBy(Comparator.comparing(Pet::age)));
        collect(Collectors.maxBy(Comparator.comparing(Pet::age)));
        collect(Collectors.reducing(0, Pet::age, Integer::sum));
        collect(Collectors.reducing((first, second) -> second));
        collect(Collectors.mapping(Pet::name, Collectors.reducing("", String::concat)));
        collect(Collectors.teeing(Collectors.counting(), Collectors.summingInt(Pet::age), (n, sum) -> sum + "/" + n));
    }

    static void groups() {
        collect(Collectors.groupingBy(Pet::kind));
        collect(Collectors.groupingBy(Pet::kind, Collectors.groupingBy(Pet::age, Collectors.counting())));
        collect(Collectors.groupingBy(Pet::age, TreeMap::new, Collectors.mapping(Pet::name, Collectors.toSet())));
        collect(Collectors.groupingBy(pet -> null));
        collect(Collectors.partitioningBy(pet -> pet.age() > 2));
        collect(Collectors.partitioningBy(pet -> pet.age() > 9, Collectors.counting()));
    }

    static void maps() {
        collect(Collectors.toMap(Pet::name, Pet::age));
        collect(Collectors.toMap(Pet::kind, Pet::age));
        collect(Collectors.toMap(Pet::kind, pet -> null));
        collect(Collectors.toMap(Pet::kind, Pet::age, Integer::sum));
        collect(Collectors.toMap(Pet::kind, Pet::name, String::concat, LinkedHashMap::new));
        collect(Collectors.toUnmodifiableMap(pet -> 0, Pet::age, Integer::max));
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
