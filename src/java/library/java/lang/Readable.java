package java.lang;

/** Its one method takes a {@code CharBuffer}, which we lack. */
public interface Readable {}
