package java.lang;

public final class Double extends Number implements Comparable<Double> {
    public static final double POSITIVE_INFINITY = 1.0 / 0;
    public static final double NEGATIVE_INFINITY = -1.0 / 0;
    public static final double NaN = 0.0 / 0;
    public static final double MAX_VALUE = 1.7976931348623157E308;
    public static final double MIN_NORMAL = 2.2250738585072014E-308;
    public static final double MIN_VALUE = 4.9E-324;
    public static final int MAX_EXPONENT = 1023;
    public static final int MIN_EXPONENT = -1022;
    public static final int SIZE = 64;
    public static final int BYTES = 8;
    public static final Class<Double> TYPE = double.class;

    private static final long NAN_BITS = 0x7FF8_0000_0000_0000L;

    private final double value;

    public Double(double value) {
        this.value = value;
    }

    public Double(String text) throws NumberFormatException {
        value = parseDouble(text);
    }

    public static Double valueOf(double value) {
        return new Double(value);
    }

    public static Double valueOf(String text) throws NumberFormatException {
        return parseDouble(text);
    }

    public static double parseDouble(String in) throws NumberFormatException {
        return parseTrimmed(in.trim());
    }

    private static native double parseTrimmed(String text);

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
        return (long) value;
    }

    @Override
    public float floatValue() {
        return (float) value;
    }

    @Override
    public double doubleValue() {
        return value;
    }

    public static String toString(double value) {
        return String.valueOf(value);
    }

    @Override
    public String toString() {
        return String.valueOf(value);
    }

    public static String toHexString(double value) {
        if (!isFinite(value)) {
            return toString(value);
        }
        long bits = doubleToRawLongBits(value);
        int exponent = Math.getExponent(value);
        long fraction = bits << 12 >>> 12;
        int kept = fraction == 0 ? 1 : 13 - Long.numberOfTrailingZeros(fraction) / 4;
        String digits = Long.toHexString(fraction | 1L << 52).substring(1, 1 + kept);
        return (bits < 0 ? "-0x" : "0x") + (exponent < MIN_EXPONENT ? "0." : "1.") + digits + "p"
                + (value == 0 ? 0 : Math.max(exponent, MIN_EXPONENT));
    }

    public static int hashCode(double value) {
        return Long.hashCode(doubleToLongBits(value));
    }

    @Override
    public int hashCode() {
        return hashCode(value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Double that && compare(value, that.value) == 0;
    }

    public static int compare(double x, double y) {
        if (x < y || x > y) {
            return x < y ? -1 : 1;
        }
        // Their bits put -0.0 before 0.0, and NaN after everything.
        return Long.compare(doubleToLongBits(x), doubleToLongBits(y));
    }

    @Override
    public int compareTo(Double anotherDouble) {
        return compare(value, anotherDouble.value);
    }

    public static boolean isNaN(double value) {
        return value != value;
    }

    public boolean isNaN() {
        return isNaN(value);
    }

    public static boolean isInfinite(double value) {
        return value > MAX_VALUE || value < -MAX_VALUE;
    }

    public boolean isInfinite() {
        return isInfinite(value);
    }

    public static boolean isFinite(double value) {
        return value >= -MAX_VALUE && value <= MAX_VALUE;
    }

    public static long doubleToLongBits(double value) {
        return value != value ? NAN_BITS : doubleToRawLongBits(value);
    }

    public static native long doubleToRawLongBits(double value);

    public static native double longBitsToDouble(long bits);

    public static double sum(double a, double b) {
        return a + b;
    }

    public static double max(double a, double b) {
        return Math.max(a, b);
    }

    public static double min(double a, double b) {
        return Math.min(a, b);
    }
}
