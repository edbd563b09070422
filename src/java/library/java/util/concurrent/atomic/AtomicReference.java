package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/** A reference that can be changed in place. With one thread, every operation is atomic. */
public class AtomicReference<V> implements Serializable {
    private V value;

    public AtomicReference() {}

    public AtomicReference(V value) {
        this.value = value;
    }

    public final V get() {
        return value;
    }

    public final void set(V value) {
        this.value = value;
    }

    public final void lazySet(V value) {
        set(value);
    }

    public final V getAndSet(V replacement) {
        V replaced = value;
        value = replacement;
        return replaced;
    }

    public final boolean compareAndSet(V expected, V replacement) {
        boolean matches = value == expected;
        value = matches ? replacement : value;
        return matches;
    }

    public final V getAndUpdate(UnaryOperator<V> update) {
        return getAndSet(update.apply(value));
    }

    public final V updateAndGet(UnaryOperator<V> update) {
        return value = update.apply(value);
    }

    public final V getAndAccumulate(V operand, BinaryOperator<V> step) {
        return getAndSet(step.apply(value, operand));
    }

    public final V accumulateAndGet(V operand, BinaryOperator<V> step) {
        return value = step.apply(value, operand);
    }

    @Override
    public String toString() {
        return String.valueOf(value);
    }
}
