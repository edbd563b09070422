package jdk.internal;

/** The two ways in which {@code java.io} refuses a range that is not inside its array. */
public final class Ranges {
    private Ranges() {}

    public static void check(int start, int count, int length) {
        if ((start | count) < 0 || count > length - start) {
            String range = "[" + start + ", " + start + " + " + count + ")";
            throw new IndexOutOfBoundsException("Range " + range + " out of bounds for length " + length);
        }
    }

    public static void checkWithoutMessage(int start, int count, int length) {
        if ((start | count) < 0 || count > length - start) {
            throw new IndexOutOfBoundsException();
        }
    }
}
