package java.util;

import java.util.function.Supplier;

/** Null-safe helpers for any object, and index checks. */
public final class Objects {
    private Objects() {}

    public static boolean equals(Object first, Object second) {
        return first == second || first != null && first.equals(second);
    }

    public static boolean deepEquals(Object first, Object second) {
        return ArrayContents.deepEquals(first, second);
    }

    public static int hashCode(Object value) {
        return value == null ? 0 : value.hashCode();
    }

    public static int hash(Object... values) {
        if (values == null) {
            return 0;
        }
        int hash = 1;
        for (Object value : values) {
            hash = 31 * hash + (value == null ? 0 : value.hashCode());
        }
        return hash;
    }

    public static String toString(Object value) {
        return String.valueOf(value);
    }

    public static String toString(Object value, String whenNull) {
        return value == null ? whenNull : value.toString();
    }

    public static <T> int compare(T first, T second, Comparator<? super T> order) {
        return first == second ? 0 : order.compare(first, second);
    }

    public static boolean isNull(Object value) {
        return value == null;
    }

    public static boolean nonNull(Object value) {
        return value != null;
    }

    public static <T> T requireNonNull(T value) {
        if (value == null) {
            throw new NullPointerException();
        }
        return value;
    }

    public static <T> T requireNonNull(T value, String message) {
        if (value == null) {
            throw new NullPointerException(message);
        }
        return value;
    }

    public static <T> T requireNonNull(T value, Supplier<String> message) {
        if (value == null) {
            throw new NullPointerException(message == null ? null : message.get());
        }
        return value;
    }

    public static <T> T requireNonNullElse(T value, T fallback) {
        return value != null ? value : requireNonNull(fallback, "defaultObj");
    }

    public static <T> T requireNonNullElseGet(T value, Supplier<? extends T> fallback) {
        if (value != null) {
            return value;
        }
        T supplied = requireNonNull(fallback, "supplier").get();
        return requireNonNull(supplied, "supplier.get()");
    }

    public static int checkIndex(int index, int length) {
        return (int) checkIndex((long) index, (long) length);
    }

    public static long checkIndex(long index, long length) {
        if (index < 0 || index >= length) {
            throw Bounds.outside("Index " + index, length);
        }
        return index;
    }

    public static int checkFromToIndex(int from, int to, int length) {
        return (int) checkFromToIndex((long) from, (long) to, (long) length);
    }

    public static long checkFromToIndex(long from, long to, long length) {
        if (from < 0 || from > to || to > length) {
            throw Bounds.outside("Range [" + from + ", " + to + ")", length);
        }
        return from;
    }

    public static int checkFromIndexSize(int from, int size, int length) {
        return (int) checkFromIndexSize((long) from, (long) size, (long) length);
    }

    public static long checkFromIndexSize(long from, long size, long length) {
        if (from < 0 || size < 0 || length < 0 || size > length - from) {
            throw Bounds.outside("Range [" + from + ", " + from + " + " + size + ")", length);
        }
        return from;
    }
}
