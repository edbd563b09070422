import java.util.*;
import java.util.function.*;

/** Objects, the optionals, StringJoiner, UUID, BitSet and Observable. */
class Main {
    public static void main(String[] args) {
        objects();
        optionals(Optional.of("value"));
        optionals(Optional.empty());
        numbers();
        joiners();
        identifiers();
        bits();
        observers();
    }

    static void objects() {
        line(Objects.hash(1, "a", null), Objects.hashCode(null), Objects.equals(null, 1), Objects.isNull(1));
        line(Objects.toString(null), Objects.toString(null, "-"), Objects.requireNonNullElse(null, 2));
        show("plain", () -> Objects.requireNonNull(null));
        show("message", () -> Objects.requireNonNull(null, "name"));
        show("lazy", () -> Objects.requireNonNull(null, () -> "late"));
        show("both", () -> Objects.requireNonNullElse(null, null));
        show("supplied", () -> Objects.requireNonNullElseGet(null, () -> null));
        show("index", () -> Objects.checkIndex(3, 3));
        show("range", () -> Objects.checkFromToIndex(2, 1, 3));
        show("size", () -> Objects.checkFromIndexSize(2, 2, 3));
    }

    static void optionals(Optional<String> text) {
        line(text, text.isPresent(), text.isEmpty(), text.orElse("other"), text.orElseGet(() -> "made"));
        line(text.map(String::length), text.map(value -> null), text.filter(String::isEmpty), text.hashCode());
        line(text.flatMap(Optional::of), text.or(() -> Optional.of("or")), text.stream().count());
        text.ifPresentOrElse(System.out::println, () -> System.out.println("none"));
        show("get", text::get);
        show("throw", () -> text.orElseThrow(IllegalStateException::new));
    }

    static void numbers() {
        line(OptionalInt.of(1), OptionalLong.empty(), OptionalDouble.of(2), OptionalDouble.empty().orElse(-1));
        line(OptionalInt.of(1).equals(OptionalInt.of(1)), OptionalLong.of(5).hashCode());
        line(OptionalLong.empty().orElseGet(() -> 4), OptionalInt.of(3).stream().sum());
        OptionalDouble.of(0.5).ifPresent(System.out::println);
        show("int", OptionalInt.empty()::getAsInt);
        show("double", () -> OptionalDouble.empty().orElseThrow(() -> new ArithmeticException("empty")));
    }

    static void joiners() {
        StringJoiner joiner = new StringJoiner(", ", "[", "]");
        line(joiner.toString(), joiner.setEmptyValue("none").length(), joiner.add("").toString());
        line(joiner.add(null).merge(new StringJoiner("-").add("a").add("b")).merge(new StringJoiner("+")));
    }

    static void identifiers() {
        UUID id = UUID.fromString("123e4567-e89b-12d3-a456-426614174000");
        line(id, id.version(), id.variant(), id.hashCode(), id.getMostSignificantBits(), new UUID(1, -1));
        line(id.compareTo(new UUID(-1, 0)), id.equals(UUID.fromString(id.toString())));
        show("short", () -> UUID.fromString("1-2-3-4-5"));
        show("bad", () -> UUID.fromString("abc"));
    }

    static void bits() {
        Random random = new Random(7);
        BitSet bits = new BitSet();
        for (int turn = 0; turn < 60; turn++) {
            int from = random.nextInt(200);
            int to = from + random.nextInt(70);
            BitSet other = BitSet.valueOf(new long[] {random.nextLong(), 0, random.nextInt(99)});
            switch (turn % 8) {
                case 0 -> bits.set(from, to);
                case 1 -> bits.clear(from, to);
                case 2 -> bits.flip(from, to);
                case 3 -> bits.flip(from);
                case 4 -> bits.xor(other);
                case 5 -> bits.or(other);
                case 6 -> bits.andNot(other);
                default -> bits.and(other);
            }
            line(bits.get(from, to), bits.length(), bits.cardinality(), bits.hashCode(), bits.intersects(other));
            line(bits.nextSetBit(to), bits.nextClearBit(to), bits.previousSetBit(to), bits.previousClearBit(to));
        }
        line(bits.stream().sum(), BitSet.valueOf(bits.toByteArray()).equals(bits.clone()), new BitSet(65).size());
        show("negative", () -> bits.get(-1));
        show("backwards", () -> bits.get(2, 1));
    }

    @SuppressWarnings("deprecation")
    static void observers() {
        var bell = new Observable() {
            void ring() {
                setChanged();
                notifyObservers("ring");
            }
        };
        bell.addObserver((source, detail) -> System.out.println("first " + detail));
        bell.addObserver((source, detail) -> System.out.println("second " + detail));
        bell.notifyObservers();
        bell.ring();
        line(bell.countObservers(), bell.hasChanged());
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
