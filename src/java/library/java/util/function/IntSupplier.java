package java.util.function;

/** Gives an int on demand. */
@FunctionalInterface
public interface IntSupplier {
    int getAsInt();
}
