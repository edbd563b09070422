package java.util;

/** The JDK's message for a null names its own variable. These are for the nulls that students often pass. */
final class Nulls {
    private Nulls() {}

    static Object[] elementsOf(Collection<?> source) {
        return receiver(source, "java.util.Collection.toArray()", "c").toArray();
    }

    static int sizeOf(Collection<?> source) {
        return receiver(source, "java.util.Collection.size()", "c").size();
    }

    static Comparable<Object> comparable(Object value, String variable) {
        return (Comparable<Object>) receiver(value, "java.lang.Comparable.compareTo(Object)", variable);
    }

    private static <T> T receiver(T value, String method, String variable) {
        if (value == null) {
            throw new NullPointerException(
                    "Cannot invoke \"" + method + "\" because \"" + variable + "\" is null");
        }
        return value;
    }
}
