package java.lang;

public final class Integer extends Number implements Comparable<Integer> {
    public static final int MIN_VALUE = -2_147_483_648;
    public static final int MAX_VALUE = 2_147_483_647;
    public static final int SIZE = 32;
    public static final int BYTES = 4;
    public static final Class<Integer> TYPE = int.class;

    private static final Integer[] SHARED = new Integer[256];

    private final int value;

    public Integer(int value) {
        this.value = value;
    }

    public Integer(String text) throws NumberFormatException {
        value = parseInt(text);
    }

    public static Integer valueOf(int value) {
        if (value < -128 || value > 127) {
            return new Integer(value);
        }
        Integer shared = SHARED[value + 128];
        return shared != null ? shared : (SHARED[value + 128] = new Integer(value));
    }

    public static Integer valueOf(String text) throws NumberFormatException {
        return parseInt(text, 10);
    }

    public static Integer valueOf(String text, int radix) throws NumberFormatException {
        return parseInt(text, radix);
    }

    public static int parseInt(String text) throws NumberFormatException {
        return parseInt(text, 10);
    }

    public static int parseInt(String text, int radix) throws NumberFormatException {
        return (int) WholeNumbers.parse(text, radix, MAX_VALUE);
    }

    public static int parseUnsignedInt(String text) throws NumberFormatException {
        return parseUnsignedInt(text, 10);
    }

    public static int parseUnsignedInt(String text, int radix) throws NumberFormatException {
        return (int) WholeNumbers.parseUnsigned(text, radix, SIZE);
    }

    public static Integer decode(String text) throws NumberFormatException {
        return (int) WholeNumbers.decode(text, MAX_VALUE);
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
        return value;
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

    public static String toString(int value) {
        return String.valueOf(value);
    }

    @Override
    public String toString() {
        return String.valueOf(value);
    }

    public static int hashCode(int value) {
        return value;
    }

    @Override
    public int hashCode() {
        return value;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Integer that && value == that.value;
    }

    public static int compare(int x, int y) {
        return x < y ? -1 : x == y ? 0 : 1;
    }

    @Override
    public int compareTo(Integer anotherInteger) {
        return compare(value, anotherInteger.value);
    }

    public static int compareUnsigned(int x, int y) {
        return compare(x ^ MIN_VALUE, y ^ MIN_VALUE);
    }

    public static String toString(int value, int radix) {
        return Long.toString(value, radix);
    }

    public static String toUnsignedString(int value) {
        return toUnsignedString(value, 10);
    }

    public static String toUnsignedString(int value, int radix) {
        return Long.toUnsignedString(toUnsignedLong(value), radix);
    }

    public static String toBinaryString(int value) {
        return toUnsignedString(value, 2);
    }

    public static String toOctalString(int value) {
        return toUnsignedString(value, 8);
    }

    public static String toHexString(int value) {
        return toUnsignedString(value, 16);
    }

    public static long toUnsignedLong(int value) {
        return value & 0xFFFF_FFFFL;
    }

    public static int divideUnsigned(int dividend, int divisor) {
        return (int) (toUnsignedLong(dividend) / toUnsignedLong(divisor));
    }

    public static int remainderUnsigned(int dividend, int divisor) {
        return dividend - divideUnsigned(dividend, divisor) * divisor;
    }

    public static int signum(int value) {
        return compare(value, 0);
    }

    public static int bitCount(int value) {
        return Long.bitCount(toUnsignedLong(value));
    }

    public static int numberOfLeadingZeros(int value) {
        return Long.numberOfLeadingZeros(toUnsignedLong(value)) - SIZE;
    }

    public static int reverse(int value) {
        return (int) (Long.reverse(value) >>> SIZE);
    }

    public static int reverseBytes(int value) {
        return (int) (Long.reverseBytes(value) >>> SIZE);
    }

    public static int numberOfTrailingZeros(int value) {
        return bitCount(lowestOneBit(value) - 1);
    }

    public static int highestOneBit(int value) {
        return value == 0 ? 0 : MIN_VALUE >>> numberOfLeadingZeros(value);
    }

    public static int lowestOneBit(int value) {
        return value & -value;
    }

    public static int rotateLeft(int value, int distance) {
        return value << distance | value >>> SIZE - distance;
    }

    public static int rotateRight(int value, int distance) {
        return rotateLeft(value, -distance);
    }

    public static int sum(int a, int b) {
        return a + b;
    }

    public static int max(int a, int b) {
        return a > b ? a : b;
    }

    public static int min(int a, int b) {
        return a < b ? a : b;
    }
}
