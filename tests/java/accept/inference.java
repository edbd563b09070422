import java.util.*;
import java.util.function.*;
import java.util.stream.*;

class Main {
    record Pet(String name, int age, List<String> toys) {}

    static <T> T first(T one, T other) {
        return one;
    }

    static <A, B, C> Function<A, C> chain(Function<A, B> before, Function<? super B, ? extends C> after) {
        return before.andThen(after);
    }

    static <T extends Comparable<? super T>> T largest(Collection<? extends T> items) {
        return Collections.max(items);
    }

    void targetTypes(boolean empty) {
        List<Number> numbers = Arrays.asList(1, 2.0);
        List<List<String>> rows = new ArrayList<>(List.of(new ArrayList<>(), Collections.emptyList()));
        List<String> names = empty ? List.of() : new ArrayList<>();
        Comparable<?> either = first("text", 1);
        long widened = first(1, 2);
        int length = chain((String text) -> text.trim(), String::length).apply(" a ");
        Supplier<Supplier<List<Integer>>> lazy = () -> ArrayList::new;
        Comparator<String> anonymous = new Comparator<>() {
            public int compare(String left, String right) {
                return largest(List.of(left, right)).length();
            }
        };
        Object task = (Runnable & Cloneable) () -> {};
        Main.<List<String>>first(null, null).get(0).length();
    }

    void streams(List<Pet> pets) {
        Map<Integer, List<String>> byAge = pets.stream()
            .collect(Collectors.groupingBy(
                Pet::age, TreeMap::new, Collectors.mapping(Pet::name, Collectors.toList())));
        byAge.computeIfAbsent(1, age -> new ArrayList<>()).add("Rex");
        pets.sort(Comparator.comparing(Pet::name).thenComparingInt(pet -> pet.age()).reversed());
        pets.sort(Comparator.comparing(pet -> pet.name(), Comparator.reverseOrder()));
        String top = pets.stream()
            .flatMap(pet -> pet.toys().stream())
            .collect(Collectors.toMap(Function.identity(), toy -> 1, Integer::sum))
            .entrySet().stream()
            .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
            .map(Map.Entry::getKey)
            .findFirst()
            .orElseGet(String::new);
        String[] names = pets.stream().map(Pet::name).toArray(String[]::new);
        int total = pets.stream().reduce(0, (sum, pet) -> sum + pet.age(), Integer::sum);
        var pairs = IntStream.range(0, 2).mapToObj(index -> Map.entry(index, pets.get(index))).toList();
        pairs.get(0).getValue().toys().forEach(System.out::println);
    }
}

class RawArguments {
    static <T> T first(Class<T> kind, Class<?>[] others) {
        return null;
    }

    String text() {
        return first(String.class, new Class[] {});
    }
}
