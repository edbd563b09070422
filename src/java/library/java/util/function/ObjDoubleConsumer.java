package java.util.function;

/** Acts on an object and a double. */
@FunctionalInterface
public interface ObjDoubleConsumer<T> {
    void accept(T first, double second);
}
