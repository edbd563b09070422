package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

/** A long that can be changed in place. With one thread, every operation is atomic. */
public class AtomicLong extends Number implements Serializable {
    private long value;

    public AtomicLong() {}

    public AtomicLong(long value) {
        this.value = value;
    }

    public final long get() {
        return value;
    }

    public final void set(long value) {
        this.value = value;
    }

    public final void lazySet(long value) {
        set(value);
    }

    public final long getAndSet(long replacement) {
        long replaced = value;
        value = replacement;
        return replaced;
    }

    public final boolean compareAndSet(long expected, long replacement) {
        boolean matches = value == expected;
        value = matches ? replacement : value;
        return matches;
    }

    public final long getAndIncrement() {
        return value++;
    }

    public final long getAndDecrement() {
        return value--;
    }

    public final long incrementAndGet() {
        return ++value;
    }

    public final long decrementAndGet() {
        return --value;
    }

    public final long getAndAdd(long amount) {
        return getAndSet(value + amount);
    }

    public final long addAndGet(long amount) {
        return value += amount;
    }

    public final long getAndUpdate(LongUnaryOperator update) {
        return getAndSet(update.applyAsLong(value));
    }

    public final long updateAndGet(LongUnaryOperator update) {
        return value = update.applyAsLong(value);
    }

    public final long getAndAccumulate(long operand, LongBinaryOperator step) {
        return getAndSet(step.applyAsLong(value, operand));
    }

    public final long accumulateAndGet(long operand, LongBinaryOperator step) {
        return value = step.applyAsLong(value, operand);
    }

    @Override
    public int intValue() {
        return (int) value;
    }

    @Override
    public long longValue() {
        return value;
    }

    @Override
    public float floatValue() {
        return value;
    }

    @Override
    public double doubleValue() {
        return value;
    }

    @Override
    public String toString() {
        return String.valueOf(value);
    }
}
