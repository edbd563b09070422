package java.util.function;

/** Gives a boolean on demand. */
@FunctionalInterface
public interface BooleanSupplier {
    boolean getAsBoolean();
}
