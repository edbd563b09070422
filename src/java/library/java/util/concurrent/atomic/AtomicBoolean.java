package java.util.concurrent.atomic;

import java.io.Serializable;

/** A boolean that can be changed in place. With one thread, every operation is atomic. */
public class AtomicBoolean implements Serializable {
    private boolean value;

    public AtomicBoolean() {}

    public AtomicBoolean(boolean value) {
        this.value = value;
    }

    public final boolean get() {
        return value;
    }

    public final void set(boolean value) {
        this.value = value;
    }

    public final void lazySet(boolean value) {
        set(value);
    }

    public final boolean getAndSet(boolean replacement) {
        boolean replaced = value;
        value = replacement;
        return replaced;
    }

    public final boolean compareAndSet(boolean expected, boolean replacement) {
        boolean matches = value == expected;
        value = matches ? replacement : value;
        return matches;
    }

    @Override
    public String toString() {
        return String.valueOf(value);
    }
}
