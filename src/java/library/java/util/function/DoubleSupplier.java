package java.util.function;

/** Gives a double on demand. */
@FunctionalInterface
public interface DoubleSupplier {
    double getAsDouble();
}
