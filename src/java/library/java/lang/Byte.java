package java.lang;

public final class Byte extends Number implements Comparable<Byte> {
    public static final byte MIN_VALUE = -128;
    public static final byte MAX_VALUE = 127;
    public static final int SIZE = 8;
    public static final int BYTES = 1;
    public static final Class<Byte> TYPE = byte.class;

    private static final Byte[] SHARED = new Byte[256];

    private final byte value;

    public Byte(byte value) {
        this.value = value;
    }

    public Byte(String text) throws NumberFormatException {
        value = parseByte(text);
    }

    public static Byte valueOf(byte value) {
        Byte shared = SHARED[value + 128];
        return shared != null ? shared : (SHARED[value + 128] = new Byte(value));
    }

    public static Byte valueOf(String text) throws NumberFormatException {
        return parseByte(text, 10);
    }

    public static Byte valueOf(String text, int radix) throws NumberFormatException {
        return parseByte(text, radix);
    }

    public static byte parseByte(String text) throws NumberFormatException {
        return parseByte(text, 10);
    }

    public static byte parseByte(String text, int radix) throws NumberFormatException {
        return (byte) WholeNumbers.parseNarrow(text, radix, MAX_VALUE);
    }

    public static Byte decode(String text) throws NumberFormatException {
        return (byte) WholeNumbers.decodeNarrow(text, MAX_VALUE);
    }

    @Override
    public byte byteValue() {
        return value;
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

    public static String toString(byte value) {
        return String.valueOf(value);
    }

    @Override
    public String toString() {
        return String.valueOf(value);
    }

    public static int hashCode(byte value) {
        return value;
    }

    @Override
    public int hashCode() {
        return value;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Byte that && value == that.value;
    }

    public static int compare(byte x, byte y) {
        return x - y;
    }

    @Override
    public int compareTo(Byte anotherByte) {
        return compare(value, anotherByte.value);
    }

    public static int compareUnsigned(byte x, byte y) {
        return toUnsignedInt(x) - toUnsignedInt(y);
    }

    public static int toUnsignedInt(byte value) {
        return value & 0xFF;
    }

    public static long toUnsignedLong(byte value) {
        return toUnsignedInt(value);
    }
}
