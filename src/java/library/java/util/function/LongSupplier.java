package java.util.function;

/** Gives a long on demand. */
@FunctionalInterface
public interface LongSupplier {
    long getAsLong();
}
