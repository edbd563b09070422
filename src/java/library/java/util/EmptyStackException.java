package java.util;

/** Thrown on asking an empty Stack for its top. */
public class EmptyStackException extends RuntimeException {
    public EmptyStackException() {}
}
