package java.math;

public enum RoundingMode {
    UP, DOWN, CEILING, FLOOR, HALF_UP, HALF_DOWN, HALF_EVEN, UNNECESSARY;

    /** The mode for one of {@code BigDecimal}'s {@code ROUND_} constants. */
    public static RoundingMode valueOf(int constant) {
        RoundingMode[] modes = values();
        if (constant < 0 || constant >= modes.length) {
            throw new IllegalArgumentException("argument out of range");
        }
        return modes[constant];
    }

    /** The quotient, rounded in this mode. */
    BigInteger divide(BigInteger dividend, BigInteger divisor) {
        BigInteger quotient = dividend.divide(divisor);
        BigInteger rest = dividend.remainder(divisor);
        if (rest.signum() == 0) {
            return quotient;
        }
        int sign = dividend.signum() * divisor.signum();
        int pastHalf = rest.add(rest).abs().compareTo(divisor.abs());
        boolean awayFromZero = switch (this) {
            case UP -> true;
            case DOWN -> false;
            case CEILING -> sign > 0;
            case FLOOR -> sign < 0;
            case HALF_UP -> pastHalf >= 0;
            case HALF_DOWN -> pastHalf > 0;
            case HALF_EVEN -> pastHalf > 0 || pastHalf == 0 && quotient.testBit(0);
            case UNNECESSARY -> throw new ArithmeticException("Rounding necessary");
        };
        return awayFromZero ? quotient.add(BigInteger.valueOf(sign)) : quotient;
    }
}
