package java.util;

import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** An int, or none. */
public final class OptionalInt {
    private static final OptionalInt EMPTY = new OptionalInt(Optional.<Integer>empty());

    private final Optional<Integer> box;

    private OptionalInt(Optional<Integer> box) {
        this.box = box;
    }

    public static OptionalInt empty() {
        return EMPTY;
    }

    public static OptionalInt of(int value) {
        return new OptionalInt(Optional.<Integer>of(value));
    }

    public int getAsInt() {
        return box.get();
    }

    public boolean isPresent() {
        return box.isPresent();
    }

    public int orElse(int fallback) {
        return box.orElse(fallback);
    }

    public boolean isEmpty() {
        return box.isEmpty();
    }

    public int orElseGet(IntSupplier fallback) {
        return box.orElseGet(() -> fallback.getAsInt());
    }

    public int orElseThrow() {
        return box.get();
    }

    public <X extends Throwable> int orElseThrow(Supplier<? extends X> failure) throws X {
        return box.<X>orElseThrow(failure);
    }

    public void ifPresent(IntConsumer action) {
        box.ifPresent(value -> action.accept(value));
    }

    public void ifPresentOrElse(IntConsumer action, Runnable otherwise) {
        box.ifPresentOrElse(value -> action.accept(value), otherwise);
    }

    public IntStream stream() {
        return box.stream().mapToInt(value -> value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof OptionalInt && box.equals(((OptionalInt) other).box);
    }

    @Override
    public int hashCode() {
        return box.hashCode();
    }

    @Override
    public String toString() {
        return isEmpty() ? "OptionalInt.empty" : "OptionalInt[" + box.get() + "]";
    }
}
