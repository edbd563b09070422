package java.util;

/** Range checks, each with the wording that its callers have in the JDK. */
final class Bounds {
    private Bounds() {}

    static IndexOutOfBoundsException outside(String what, long length) {
        return new IndexOutOfBoundsException(what + " out of bounds for length " + length);
    }

    static IndexOutOfBoundsException indexAndSize(int index, int size) {
        return new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
    }

    /** A position lies between elements, so it may equal the size. */
    static void checkPosition(int position, int size) {
        if (position < 0 || position > size) {
            throw indexAndSize(position, size);
        }
    }

    static void checkSubList(int from, int to, int size) {
        if (from < 0) {
            throw new IndexOutOfBoundsException("fromIndex = " + from);
        }
        if (to > size) {
            throw new IndexOutOfBoundsException("toIndex = " + to);
        }
        checkOrder(from, to);
    }

    static void checkArrayRange(int from, int to, int length) {
        checkOrder(from, to);
        if (from < 0 || to > length) {
            throw new ArrayIndexOutOfBoundsException(from < 0 ? from : to);
        }
    }

    private static void checkOrder(int from, int to) {
        if (from > to) {
            throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        }
    }
}
