package java.util.function;

/** Turns a long into an object. */
@FunctionalInterface
public interface LongFunction<R> {
    R apply(long value);
}
