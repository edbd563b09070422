package java.lang;

public final class Long extends Number implements Comparable<Long> {
    public static final long MIN_VALUE = -9_223_372_036_854_775_808L;
    public static final long MAX_VALUE = 9_223_372_036_854_775_807L;
    public static final int SIZE = 64;
    public static final int BYTES = 8;
    public static final Class<Long> TYPE = long.class;

    private static final Long[] SHARED = new Long[256];

    private final long value;

    public Long(long value) {
        this.value = value;
    }

    public Long(String text) throws NumberFormatException {
        value = parseLong(text);
    }

    public static Long valueOf(long value) {
        if (value < -128 || value > 127) {
            return new Long(value);
        }
        Long shared = SHARED[(int) value + 128];
        return shared != null ? shared : (SHARED[(int) value + 128] = new Long(value));
    }

    public static Long valueOf(String text) throws NumberFormatException {
        return parseLong(text, 10);
    }

    public static Long valueOf(String text, int radix) throws NumberFormatException {
        return parseLong(text, radix);
    }

    public static long parseLong(String text) throws NumberFormatException {
        return parseLong(text, 10);
    }

    public static long parseLong(String text, int radix) throws NumberFormatException {
        return WholeNumbers.parse(text, radix, MAX_VALUE);
    }

    public static long parseUnsignedLong(String text) throws NumberFormatException {
        return parseUnsignedLong(text, 10);
    }

    public static long parseUnsignedLong(String text, int radix) throws NumberFormatException {
        return WholeNumbers.parseUnsigned(text, radix, SIZE);
    }

    public static Long decode(String text) throws NumberFormatException {
        return WholeNumbers.decode(text, MAX_VALUE);
    }

    @Override
    public byte byteValue() {
        return (byte) value;
    }

    @Override
    public short shortValue() {
        return (short) value;
    }

    @Override
    public int intValue() {
        return (int) value;
    }

    @Override
    public long longValue() {
        return value;
    }

    @Override
    public float floatValue() {
        return value;
    }

    @Override
    public double doubleValue() {
        return value;
    }

    public static String toString(long value) {
        return String.valueOf(value);
    }

    @Override
    public String toString() {
        return String.valueOf(value);
    }

    public static int hashCode(long value) {
        return (int) (value ^ value >>> 32);
    }

    @Override
    public int hashCode() {
        return hashCode(value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Long that && value == that.value;
    }

    public static int compare(long x, long y) {
        return x < y ? -1 : x == y ? 0 : 1;
    }

    @Override
    public int compareTo(Long anotherLong) {
        return compare(value, anotherLong.value);
    }

    public static int compareUnsigned(long x, long y) {
        return compare(x ^ MIN_VALUE, y ^ MIN_VALUE);
    }

    public static String toString(long value, int radix) {
        return value < 0 ? "-" + toUnsignedString(-value, radix) : toUnsignedString(value, radix);
    }

    public static String toUnsignedString(long value) {
        return toUnsignedString(value, 10);
    }

    public static native String toUnsignedString(long value, int radix);

    public static String toBinaryString(long value) {
        return toUnsignedString(value, 2);
    }

    public static String toOctalString(long value) {
        return toUnsignedString(value, 8);
    }

    public static String toHexString(long value) {
        return toUnsignedString(value, 16);
    }

    public static long divideUnsigned(long dividend, long divisor) {
        if (divisor < 0) {
            return compareUnsigned(dividend, divisor) < 0 ? 0 : 1;
        }
        long estimate = (dividend >>> 1) / divisor * 2;
        return compareUnsigned(dividend - estimate * divisor, divisor) < 0 ? estimate : estimate + 1;
    }

    public static long remainderUnsigned(long dividend, long divisor) {
        return dividend - divideUnsigned(dividend, divisor) * divisor;
    }

    public static int signum(long value) {
        return compare(value, 0);
    }

    public static native int bitCount(long value);

    public static native int numberOfLeadingZeros(long value);

    public static native long reverse(long value);

    public static native long reverseBytes(long value);

    public static int numberOfTrailingZeros(long value) {
        return bitCount(lowestOneBit(value) - 1);
    }

    public static long highestOneBit(long value) {
        return value == 0 ? 0 : MIN_VALUE >>> numberOfLeadingZeros(value);
    }

    public static long lowestOneBit(long value) {
        return value & -value;
    }

    public static long rotateLeft(long value, int distance) {
        return value << distance | value >>> SIZE - distance;
    }

    public static long rotateRight(long value, int distance) {
        return rotateLeft(value, -distance);
    }

    public static long sum(long a, long b) {
        return a + b;
    }

    public static long max(long a, long b) {
        return a > b ? a : b;
    }

    public static long min(long a, long b) {
        return a < b ? a : b;
    }
}
