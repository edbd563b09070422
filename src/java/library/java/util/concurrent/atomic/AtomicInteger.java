package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/** An int that can be changed in place. With one thread, every operation is atomic. */
public class AtomicInteger extends Number implements Serializable {
    private int value;

    public AtomicInteger() {}

    public AtomicInteger(int value) {
        this.value = value;
    }

    public final int get() {
        return value;
    }

    public final void set(int value) {
        this.value = value;
    }

    public final void lazySet(int value) {
        set(value);
    }

    public final int getAndSet(int replacement) {
        int replaced = value;
        value = replacement;
        return replaced;
    }

    public final boolean compareAndSet(int expected, int replacement) {
        boolean matches = value == expected;
        value = matches ? replacement : value;
        return matches;
    }

    public final int getAndIncrement() {
        return value++;
    }

    public final int getAndDecrement() {
        return value--;
    }

    public final int incrementAndGet() {
        return ++value;
    }

    public final int decrementAndGet() {
        return --value;
    }

    public final int getAndAdd(int amount) {
        return getAndSet(value + amount);
    }

    public final int addAndGet(int amount) {
        return value += amount;
    }

    public final int getAndUpdate(IntUnaryOperator update) {
        return getAndSet(update.applyAsInt(value));
    }

    public final int updateAndGet(IntUnaryOperator update) {
        return value = update.applyAsInt(value);
    }

    public final int getAndAccumulate(int operand, IntBinaryOperator step) {
        return getAndSet(step.applyAsInt(value, operand));
    }

    public final int accumulateAndGet(int operand, IntBinaryOperator step) {
        return value = step.applyAsInt(value, operand);
    }

    @Override
    public int intValue() {
        return value;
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
