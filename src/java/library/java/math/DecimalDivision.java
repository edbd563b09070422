package java.math;

/** Quotients and roots of {@code BigDecimal}s, each at the scale that its documentation prefers. */
final class DecimalDivision {
    private DecimalDivision() {}

    static BigDecimal atScale(BigDecimal dividend, BigDecimal divisor, int scale, RoundingMode mode) {
        if (divisor.signum() == 0) {
            boolean isSmall = dividend.unscaledValue().bitLength() < Long.SIZE;
            throw new ArithmeticException(isSmall ? "/ by zero" : "BigInteger divide by zero");
        }
        long shift = (long) scale + divisor.scale() - dividend.scale();
        BigInteger top = BigDecimal.timesTenTo(dividend.unscaledValue(), Math.max(shift, 0));
        BigInteger bottom = BigDecimal.timesTenTo(divisor.unscaledValue(), Math.max(-shift, 0));
        return new BigDecimal(mode.divide(top, bottom), scale);
    }

    /** A quotient that ends needs no more extra places than the divisor has bits. */
    static BigDecimal exact(BigDecimal dividend, BigDecimal divisor) {
        int preferred = preferredScale(dividend, divisor);
        int scale = BigDecimal.checkedScale((long) preferred + divisor.unscaledValue().bitLength());
        BigDecimal quotient = atScale(dividend, divisor, scale, RoundingMode.DOWN);
        if (quotient.multiply(divisor).compareTo(dividend) != 0) {
            throw new ArithmeticException(
                    "Non-terminating decimal expansion; no exact representable decimal result.");
        }
        return quotient.withoutZerosDownTo(preferred);
    }

    static BigDecimal rounded(BigDecimal dividend, BigDecimal divisor, MathContext context) {
        if (context.getPrecision() == 0 || dividend.signum() == 0) {
            return exact(dividend, divisor);
        }
        int preferred = preferredScale(dividend, divisor);
        long spare = context.getPrecision() + 1L + divisor.precision() - dividend.precision();
        int scale = BigDecimal.checkedScale(preferred + spare);
        BigDecimal cut = atScale(dividend, divisor, scale, RoundingMode.DOWN);
        if (cut.multiply(divisor).compareTo(dividend) == 0) {
            return cut.round(context).withoutZerosDownTo(preferred);
        }
        return nudged(cut).round(context);
    }

    static BigDecimal whole(BigDecimal dividend, BigDecimal divisor) {
        int preferred = preferredScale(dividend, divisor);
        BigDecimal quotient = atScale(dividend, divisor, 0, RoundingMode.DOWN);
        return preferred >= 0 ? quotient.setScale(preferred) : quotient.withoutZerosDownTo(preferred);
    }

    static BigDecimal root(BigDecimal square, MathContext context) {
        if (square.signum() < 0) {
            throw new ArithmeticException("Attempted square root of negative BigDecimal");
        }
        int preferred = square.scale() / 2;
        int scale = BigDecimal.checkedScale(preferred + context.getPrecision() + 2L);
        BigInteger widened = BigDecimal.timesTenTo(square.unscaledValue(), 2L * scale - square.scale());
        BigInteger[] root = widened.sqrtAndRemainder();
        BigDecimal cut = new BigDecimal(root[0], scale);
        boolean isExact = root[1].signum() == 0;
        if (context.getPrecision() == 0 || context.getRoundingMode() == RoundingMode.UNNECESSARY) {
            int digits = cut.stripTrailingZeros().precision();
            if (!isExact || context.getPrecision() > 0 && digits > context.getPrecision()) {
                throw new ArithmeticException("Computed square root not exact.");
            }
        }
        return (isExact ? cut : nudged(cut)).round(context).withoutZerosDownTo(preferred);
    }

    /** One more digit stands for all that were cut off, so that rounding goes the right way. */
    private static BigDecimal nudged(BigDecimal cut) {
        return cut.add(BigDecimal.valueOf(cut.signum(), cut.scale() + 1));
    }

    private static int preferredScale(BigDecimal dividend, BigDecimal divisor) {
        if (divisor.signum() == 0) {
            throw new ArithmeticException(dividend.signum() == 0 ? "Division undefined" : "Division by zero");
        }
        return BigDecimal.checkedScale((long) dividend.scale() - divisor.scale());
    }
}
