package java.util.function;

/** Gives a value on demand. */
@FunctionalInterface
public interface Supplier<T> {
    T get();
}
