package java.lang;

public final class Short extends Number implements Comparable<Short> {
    public static final short MIN_VALUE = -32_768;
    public static final short MAX_VALUE = 32_767;
    public static final int SIZE = 16;
    public static final int BYTES = 2;
    public static final Class<Short> TYPE = short.class;

    private static final Short[] SHARED = new Short[256];

    private final short value;

    public Short(short value) {
        this.value = value;
    }

    public Short(String text) throws NumberFormatException {
        value = parseShort(text);
    }

    public static Short valueOf(short value) {
        if (value < -128 || value > 127) {
            return new Short(value);
        }
        Short shared = SHARED[value + 128];
        return shared != null ? shared : (SHARED[value + 128] = new Short(value));
    }

    public static Short valueOf(String text) throws NumberFormatException {
        return parseShort(text, 10);
    }

    public static Short valueOf(String text, int radix) throws NumberFormatException {
        return parseShort(text, radix);
    }

    public static short parseShort(String text) throws NumberFormatException {
        return parseShort(text, 10);
    }

    public static short parseShort(String text, int radix) throws NumberFormatException {
        return (short) WholeNumbers.parseNarrow(text, radix, MAX_VALUE);
    }

    public static Short decode(String text) throws NumberFormatException {
        return (short) WholeNumbers.decodeNarrow(text, MAX_VALUE);
    }

    @Override
    public byte byteValue() {
        return (byte) value;
    }

    @Override
    public short shortValue() {
        return value;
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

    public static String toString(short value) {
        return String.valueOf(value);
    }

    @Override
    public String toString() {
        return String.valueOf(value);
    }

    public static int hashCode(short value) {
        return value;
    }

    @Override
    public int hashCode() {
        return value;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Short that && value == that.value;
    }

    public static int compare(short x, short y) {
        return x - y;
    }

    @Override
    public int compareTo(Short anotherShort) {
        return compare(value, anotherShort.value);
    }

    public static int compareUnsigned(short x, short y) {
        return toUnsignedInt(x) - toUnsignedInt(y);
    }

    public static int toUnsignedInt(short value) {
        return value & 0xFFFF;
    }

    public static long toUnsignedLong(short value) {
        return toUnsignedInt(value);
    }

    public static short reverseBytes(short value) {
        return (short) (Integer.reverseBytes(value) >> 16);
    }
}
