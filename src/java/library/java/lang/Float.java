package java.lang;

public final class Float extends Number implements Comparable<Float> {
    public static final float POSITIVE_INFINITY = 1.0f / 0;
    public static final float NEGATIVE_INFINITY = -1.0f / 0;
    public static final float NaN = 0.0f / 0;
    public static final float MAX_VALUE = 3.4028235E38f;
    public static final float MIN_NORMAL = 1.17549435E-38f;
    public static final float MIN_VALUE = 1.4E-45f;
    public static final int MAX_EXPONENT = 127;
    public static final int MIN_EXPONENT = -126;
    public static final int SIZE = 32;
    public static final int BYTES = 4;
    public static final Class<Float> TYPE = float.class;

    private static final int NAN_BITS = 0x7FC0_0000;

    private final float value;

    public Float(float value) {
        this.value = value;
    }

    public Float(String text) throws NumberFormatException {
        value = parseFloat(text);
    }

    public Float(double value) {
        this.value = (float) value;
    }

    public static Float valueOf(float value) {
        return new Float(value);
    }

    public static Float valueOf(String text) throws NumberFormatException {
        return parseFloat(text);
    }

    public static float parseFloat(String in) throws NumberFormatException {
        return parseTrimmed(in.trim());
    }

    private static native float parseTrimmed(String text);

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
        return value;
    }

    @Override
    public double doubleValue() {
        return value;
    }

    public static String toString(float value) {
        return String.valueOf(value);
    }

    @Override
    public String toString() {
        return String.valueOf(value);
    }

    /** A subnormal float is written with the digits of a double that is just as subnormal. */
    public static String toHexString(float value) {
        if (value == 0 || Math.getExponent(value) >= MIN_EXPONENT) {
            return Double.toHexString(value);
        }
        String text = Double.toHexString(Math.scalb((double) value, Double.MIN_EXPONENT - MIN_EXPONENT));
        return text.replace("p" + Double.MIN_EXPONENT, "p" + MIN_EXPONENT);
    }

    public static int hashCode(float value) {
        return floatToIntBits(value);
    }

    @Override
    public int hashCode() {
        return hashCode(value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Float that && compare(value, that.value) == 0;
    }

    public static int compare(float x, float y) {
        if (x < y || x > y) {
            return x < y ? -1 : 1;
        }
        // Their bits put -0.0 before 0.0, and NaN after everything.
        return Integer.compare(floatToIntBits(x), floatToIntBits(y));
    }

    @Override
    public int compareTo(Float anotherFloat) {
        return compare(value, anotherFloat.value);
    }

    public static boolean isNaN(float value) {
        return value != value;
    }

    public boolean isNaN() {
        return isNaN(value);
    }

    public static boolean isInfinite(float value) {
        return value > MAX_VALUE || value < -MAX_VALUE;
    }

    public boolean isInfinite() {
        return isInfinite(value);
    }

    public static boolean isFinite(float value) {
        return value >= -MAX_VALUE && value <= MAX_VALUE;
    }

    public static int floatToIntBits(float value) {
        return value != value ? NAN_BITS : floatToRawIntBits(value);
    }

    public static native int floatToRawIntBits(float value);

    public static native float intBitsToFloat(int bits);

    public static float sum(float a, float b) {
        return a + b;
    }

    public static float max(float a, float b) {
        return Math.max(a, b);
    }

    public static float min(float a, float b) {
        return Math.min(a, b);
    }
}
