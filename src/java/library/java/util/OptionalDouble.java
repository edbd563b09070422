package java.util;

import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;

/** A double, or none. */
public final class OptionalDouble {
    private static final OptionalDouble EMPTY = new OptionalDouble(Optional.<Double>empty());

    private final Optional<Double> box;

    private OptionalDouble(Optional<Double> box) {
        this.box = box;
    }

    public static OptionalDouble empty() {
        return EMPTY;
    }

    public static OptionalDouble of(double value) {
        return new OptionalDouble(Optional.<Double>of(value));
    }

    public double getAsDouble() {
        return box.get();
    }

    public boolean isPresent() {
        return box.isPresent();
    }

    public double orElse(double fallback) {
        return box.orElse(fallback);
    }

    public boolean isEmpty() {
        return box.isEmpty();
    }

    public double orElseGet(DoubleSupplier fallback) {
        return box.orElseGet(() -> fallback.getAsDouble());
    }

    public double orElseThrow() {
        return box.get();
    }

    public <X extends Throwable> double orElseThrow(Supplier<? extends X> failure) throws X {
        return box.<X>orElseThrow(failure);
    }

    public void ifPresent(DoubleConsumer action) {
        box.ifPresent(value -> action.accept(value));
    }

    public void ifPresentOrElse(DoubleConsumer action, Runnable otherwise) {
        box.ifPresentOrElse(value -> action.accept(value), otherwise);
    }

    public DoubleStream stream() {
        return box.stream().mapToDouble(value -> value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof OptionalDouble && box.equals(((OptionalDouble) other).box);
    }

    @Override
    public int hashCode() {
        return box.hashCode();
    }

    @Override
    public String toString() {
        return isEmpty() ? "OptionalDouble.empty" : "OptionalDouble[" + box.get() + "]";
    }
}
