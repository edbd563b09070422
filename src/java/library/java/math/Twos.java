package java.math;

/** Arithmetic on whole numbers in two's complement: the fewest bytes that hold one, highest first. */
final class Twos {
    private Twos() {}

    static native byte[] of(long value);

    /** The lowest 64 bits. */
    static native long toLong(byte[] a);

    static native byte[] parse(String text, int radix);

    static native String print(byte[] a, int radix);

    static native int compare(byte[] a, byte[] b);

    static native int bitLength(byte[] a);

    static native byte[] add(byte[] a, byte[] b);

    static native byte[] subtract(byte[] a, byte[] b);

    static native byte[] multiply(byte[] a, byte[] b);

    static native byte[] divide(byte[] a, byte[] b);

    static native byte[] remainder(byte[] a, byte[] b);

    static native byte[] gcd(byte[] a, byte[] b);

    static native byte[] and(byte[] a, byte[] b);

    static native byte[] or(byte[] a, byte[] b);

    static native byte[] xor(byte[] a, byte[] b);

    /** To the left, or to the right by a negative distance. */
    static native byte[] shift(byte[] a, long distance);

    static native byte[] sqrt(byte[] a);

    /** A negative exponent takes the inverse, which must exist. */
    static native byte[] modPow(byte[] a, byte[] exponent, byte[] modulus);
}
