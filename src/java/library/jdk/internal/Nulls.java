package jdk.internal;

import java.util.Collection;

/**
 * The JDK's message for a null names its own variable. These are for the nulls that students often pass.
 * Where it is enough, a method gives its parameter the name in that message instead.
 */
public final class Nulls {
    private Nulls() {}

    public static Object[] elementsOf(Collection<?> source) {
        return receiver(source, "java.util.Collection.toArray()", "c").toArray();
    }

    public static int sizeOf(Collection<?> source) {
        return receiver(source, "java.util.Collection.size()", "c").size();
    }

    public static Comparable<Object> comparable(Object value, String variable) {
        return (Comparable<Object>) receiver(value, "java.lang.Comparable.compareTo(Object)", variable);
    }

    public static <T> T receiver(T value, String method, String variable) {
        if (value == null) {
            throw failure("invoke \"" + method, variable);
        }
        return value;
    }

    public static <T> T holder(T value, String field, String variable) {
        if (value == null) {
            throw failure("read field \"" + field, variable);
        }
        return value;
    }

    private static NullPointerException failure(String action, String variable) {
        return new NullPointerException("Cannot " + action + "\" because \"" + variable + "\" is null");
    }
}
