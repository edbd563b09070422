package java.math;

import jdk.internal.Nulls;

public class BigDecimal extends Number implements Comparable<BigDecimal> {
    public static final int ROUND_UP = 0;
    public static final int ROUND_DOWN = 1;
    public static final int ROUND_CEILING = 2;
    public static final int ROUND_FLOOR = 3;
    public static final int ROUND_HALF_UP = 4;
    public static final int ROUND_HALF_DOWN = 5;
    public static final int ROUND_HALF_EVEN = 6;
    public static final int ROUND_UNNECESSARY = 7;

    public static final BigDecimal ZERO = new BigDecimal(0);
    public static final BigDecimal ONE = new BigDecimal(1);
    public static final BigDecimal TEN = new BigDecimal(10);

    private static final int HIGHEST_POWER = 999_999_999;

    private final BigInteger unscaled;
    private final int scale;

    public BigDecimal(BigInteger unscaled, int scale) {
        this.unscaled = unscaled;
        this.scale = scale;
    }

    private BigDecimal(BigDecimal same) {
        this(same.unscaled, same.scale);
    }

    public BigDecimal(BigInteger unscaled, int scale, MathContext context) {
        this(new BigDecimal(unscaled, scale).round(context));
    }

    public BigDecimal(BigInteger value) {
        this(value, 0);
    }

    public BigDecimal(BigInteger value, MathContext context) {
        this(value, 0, context);
    }

    public BigDecimal(int value) {
        this((long) value);
    }

    public BigDecimal(int value, MathContext context) {
        this((long) value, context);
    }

    public BigDecimal(long value) {
        this(BigInteger.valueOf(value), 0);
    }

    public BigDecimal(long value, MathContext context) {
        this(BigInteger.valueOf(value), 0, context);
    }

    public BigDecimal(double value) {
        this(exactly(value));
    }

    public BigDecimal(double value, MathContext context) {
        this(exactly(value).round(context));
    }

    public BigDecimal(String text) {
        this(DecimalText.parse(text));
    }

    public BigDecimal(String text, MathContext context) {
        this(DecimalText.parse(text).round(context));
    }

    public BigDecimal(char[] text) {
        this(new String(text));
    }

    public static BigDecimal valueOf(long value) {
        return value == 0 ? ZERO : value == 1 ? ONE : value == 10 ? TEN : new BigDecimal(value);
    }

    public static BigDecimal valueOf(long unscaled, int scale) {
        return new BigDecimal(BigInteger.valueOf(unscaled), scale);
    }

    public static BigDecimal valueOf(double value) {
        return DecimalText.parse(String.valueOf(value));
    }

    /** A double is an odd number times a power of two, and a half is five tenths. */
    private static BigDecimal exactly(double value) {
        if (!Double.isFinite(value)) {
            throw new NumberFormatException("Infinite or NaN");
        }
        int lastBit = Math.getExponent(value) - 52;
        long significand = (long) Math.scalb(value, -lastBit);
        int zeros = Long.numberOfTrailingZeros(significand);
        int twos = value == 0 ? 0 : lastBit + zeros;
        BigInteger odd = BigInteger.valueOf(significand >> zeros);
        return twos >= 0 ? new BigDecimal(odd.shiftLeft(twos))
                : new BigDecimal(odd.multiply(BigInteger.valueOf(5).pow(-twos)), -twos);
    }

    static BigInteger timesTenTo(BigInteger value, long power) {
        return value.signum() == 0 ? value : value.multiply(BigInteger.TEN.pow(checkedScale(power)));
    }

    static int checkedScale(long scale) {
        if (scale != (int) scale) {
            throw new ArithmeticException(scale > 0 ? "Underflow" : "Overflow");
        }
        return (int) scale;
    }

    /** The unscaled value at another scale, or at this one if that is larger. */
    private BigInteger widenedTo(int other) {
        return other <= scale ? unscaled : timesTenTo(unscaled, (long) other - scale);
    }

    public BigDecimal add(BigDecimal augend) {
        BigInteger sum = widenedTo(Nulls.holder(augend, "intCompact", "augend").scale).add(augend.widenedTo(scale));
        return new BigDecimal(sum, Math.max(scale, augend.scale));
    }

    public BigDecimal add(BigDecimal augend, MathContext context) {
        return add(augend).round(context);
    }

    public BigDecimal subtract(BigDecimal subtrahend) {
        return add(Nulls.holder(subtrahend, "intCompact", "subtrahend").negate());
    }

    public BigDecimal subtract(BigDecimal subtrahend, MathContext context) {
        return subtract(subtrahend).round(context);
    }

    public BigDecimal multiply(BigDecimal multiplicand) {
        int productScale = checkedScale((long) scale + multiplicand.scale);
        return new BigDecimal(unscaled.multiply(multiplicand.unscaled), productScale);
    }

    public BigDecimal multiply(BigDecimal factor, MathContext context) {
        return multiply(factor).round(context);
    }

    public BigDecimal divide(BigDecimal divisor) {
        return DecimalDivision.exact(this, divisor);
    }

    public BigDecimal divide(BigDecimal divisor, MathContext context) {
        return DecimalDivision.rounded(this, divisor, context);
    }

    public BigDecimal divide(BigDecimal divisor, RoundingMode mode) {
        return divide(divisor, scale, mode);
    }

    public BigDecimal divide(BigDecimal divisor, int mode) {
        return divide(divisor, scale, mode);
    }

    public BigDecimal divide(BigDecimal divisor, int scale, RoundingMode mode) {
        return DecimalDivision.atScale(this, divisor, scale, mode);
    }

    public BigDecimal divide(BigDecimal divisor, int scale, int mode) {
        return divide(divisor, scale, modeOf(mode));
    }

    private static RoundingMode modeOf(int constant) {
        if (constant < ROUND_UP || constant > ROUND_UNNECESSARY) {
            throw new IllegalArgumentException("Invalid rounding mode");
        }
        return RoundingMode.valueOf(constant);
    }

    public BigDecimal divideToIntegralValue(BigDecimal divisor) {
        return DecimalDivision.whole(this, divisor);
    }

    public BigDecimal remainder(BigDecimal divisor) {
        return divideAndRemainder(divisor)[1];
    }

    public BigDecimal[] divideAndRemainder(BigDecimal divisor) {
        BigDecimal quotient = divideToIntegralValue(divisor);
        return new BigDecimal[] {quotient, subtract(quotient.multiply(divisor))};
    }

    public BigDecimal sqrt(MathContext context) {
        return DecimalDivision.root(this, context);
    }

    public BigDecimal pow(int power) {
        if (power < 0 || power > HIGHEST_POWER) {
            throw new ArithmeticException("Invalid operation");
        }
        return new BigDecimal(unscaled.pow(power), checkedScale((long) scale * power));
    }

    /** As ANSI X3.274 lays down: square and multiply, with a few digits to spare. */
    public BigDecimal pow(int power, MathContext context) {
        if (context.getPrecision() == 0 || power == 0) {
            return pow(power);
        }
        int powerDigits = valueOf(power).precision();
        if (power > HIGHEST_POWER || power < -HIGHEST_POWER || powerDigits > context.getPrecision()) {
            throw new ArithmeticException("Invalid operation");
        }
        var working = new MathContext(context.getPrecision() + powerDigits + 1, context.getRoundingMode());
        BigDecimal result = ONE;
        for (int bit = Integer.highestOneBit(Math.abs(power)); bit > 0; bit >>= 1) {
            result = result.multiply(result, working);
            if ((Math.abs(power) & bit) != 0) {
                result = result.multiply(this, working);
            }
        }
        return (power < 0 ? ONE.divide(result, working) : result).round(context);
    }

    public BigDecimal negate() {
        return new BigDecimal(unscaled.negate(), scale);
    }

    public BigDecimal negate(MathContext context) {
        return negate().round(context);
    }

    public BigDecimal abs() {
        return signum() < 0 ? negate() : this;
    }

    public BigDecimal abs(MathContext context) {
        return abs().round(context);
    }

    public BigDecimal plus() {
        return this;
    }

    public BigDecimal plus(MathContext context) {
        return round(context);
    }

    public BigDecimal round(MathContext context) {
        int extra = context.getPrecision() == 0 ? 0 : precision() - context.getPrecision();
        if (extra <= 0) {
            return this;
        }
        // Rounding 9.99 up gains a digit, which the second pass drops.
        return setScale(checkedScale((long) scale - extra), context.getRoundingMode()).round(context);
    }

    public BigDecimal setScale(int scale) {
        return setScale(scale, RoundingMode.UNNECESSARY);
    }

    public BigDecimal setScale(int scale, int mode) {
        return setScale(scale, modeOf(mode));
    }

    public BigDecimal setScale(int scale, RoundingMode mode) {
        if (scale >= this.scale) {
            return new BigDecimal(widenedTo(scale), scale);
        }
        BigInteger unit = timesTenTo(BigInteger.ONE, (long) this.scale - scale);
        return new BigDecimal(mode.divide(unscaled, unit), scale);
    }

    public BigDecimal movePointLeft(int places) {
        return places == 0 ? this : withPointAt((long) scale + places);
    }

    public BigDecimal movePointRight(int places) {
        return places == 0 ? this : withPointAt((long) scale - places);
    }

    private BigDecimal withPointAt(long place) {
        BigDecimal moved = new BigDecimal(unscaled, checkedScale(place));
        return place < 0 ? moved.setScale(0) : moved;
    }

    public BigDecimal scaleByPowerOfTen(int power) {
        return new BigDecimal(unscaled, checkedScale((long) scale - power));
    }

    public BigDecimal stripTrailingZeros() {
        return signum() == 0 ? ZERO : withoutZerosDownTo(Integer.MIN_VALUE);
    }

    final BigDecimal withoutZerosDownTo(int leastScale) {
        if (signum() == 0) {
            return new BigDecimal(unscaled, leastScale);
        }
        String digits = unscaled.toString();
        int dropped = 0;
        while (scale - dropped > leastScale && digits.charAt(digits.length() - 1 - dropped) == '0') {
            dropped++;
        }
        return setScale(scale - dropped);
    }

    public int signum() {
        return unscaled.signum();
    }

    public int scale() {
        return scale;
    }

    public int precision() {
        return unscaled.abs().toString().length();
    }

    public BigInteger unscaledValue() {
        return unscaled;
    }

    public BigDecimal ulp() {
        return valueOf(1, scale);
    }

    public BigDecimal min(BigDecimal val) {
        return compareTo(val) <= 0 ? this : val;
    }

    public BigDecimal max(BigDecimal val) {
        return compareTo(val) >= 0 ? this : val;
    }

    @Override
    public int compareTo(BigDecimal val) {
        return widenedTo(val.scale).compareTo(val.widenedTo(scale));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BigDecimal that && scale == that.scale && unscaled.equals(that.unscaled);
    }

    @Override
    public int hashCode() {
        return 31 * unscaled.hashCode() + scale;
    }

    @Override
    public String toString() {
        return DecimalText.scientific(this, false);
    }

    public String toEngineeringString() {
        return DecimalText.scientific(this, true);
    }

    public String toPlainString() {
        return DecimalText.plain(this);
    }

    public BigInteger toBigInteger() {
        return setScale(0, RoundingMode.DOWN).unscaled;
    }

    public BigInteger toBigIntegerExact() {
        return setScale(0).unscaled;
    }

    @Override
    public int intValue() {
        return toBigInteger().intValue();
    }

    @Override
    public long longValue() {
        return toBigInteger().longValue();
    }

    @Override
    public float floatValue() {
        return Float.parseFloat(DecimalText.scientific(this, false));
    }

    @Override
    public double doubleValue() {
        return Double.parseDouble(DecimalText.scientific(this, false));
    }

    public byte byteValueExact() {
        return (byte) within(Byte.SIZE);
    }

    public short shortValueExact() {
        return (short) within(Short.SIZE);
    }

    public int intValueExact() {
        return (int) within(Integer.SIZE);
    }

    public long longValueExact() {
        return within(Long.SIZE);
    }

    private long within(int bits) {
        boolean isFarTooLarge = signum() != 0 && (long) precision() - scale > 19;
        if (isFarTooLarge || toBigIntegerExact().bitLength() >= bits) {
            throw new ArithmeticException("Overflow");
        }
        return longValue();
    }
}
