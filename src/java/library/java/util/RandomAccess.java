package java.util;

/** Marks the lists that reach any index in constant time. */
public interface RandomAccess {}
