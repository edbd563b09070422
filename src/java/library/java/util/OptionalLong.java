package java.util;

import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** A long, or none. */
public final class OptionalLong {
    private static final OptionalLong EMPTY = new OptionalLong(Optional.<Long>empty());

    private final Optional<Long> box;

    private OptionalLong(Optional<Long> box) {
        this.box = box;
    }

    public static OptionalLong empty() {
        return EMPTY;
    }

    public static OptionalLong of(long value) {
        return new OptionalLong(Optional.<Long>of(value));
    }

    public long getAsLong() {
        return box.get();
    }

    public boolean isPresent() {
        return box.isPresent();
    }

    public long orElse(long fallback) {
        return box.orElse(fallback);
    }

    public boolean isEmpty() {
        return box.isEmpty();
    }

    public long orElseGet(LongSupplier fallback) {
        return box.orElseGet(() -> fallback.getAsLong());
    }

    public long orElseThrow() {
        return box.get();
    }

    public <X extends Throwable> long orElseThrow(Supplier<? extends X> failure) throws X {
        return box.<X>orElseThrow(failure);
    }

    public void ifPresent(LongConsumer action) {
        box.ifPresent(value -> action.accept(value));
    }

    public void ifPresentOrElse(LongConsumer action, Runnable otherwise) {
        box.ifPresentOrElse(value -> action.accept(value), otherwise);
    }

    public LongStream stream() {
        return box.stream().mapToLong(value -> value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof OptionalLong && box.equals(((OptionalLong) other).box);
    }

    @Override
    public int hashCode() {
        return box.hashCode();
    }

    @Override
    public String toString() {
        return isEmpty() ? "OptionalLong.empty" : "OptionalLong[" + box.get() + "]";
    }
}
