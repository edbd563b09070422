import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;

class Main {
    public static void main(String[] args) {
        making();
        single();
        pairs();
    }

    static final BigDecimal[] VALUES = Arrays.stream(new String[] {
        "0", "0.00", "0E+2", "1", "-2.5", "3", "10.00", "0.125", "19.99", "1E+3", "-1.5E-8", "0E-8", "6.25", "400",
        "99999.5", "123456789012345678901.50",
    }).map(BigDecimal::new).toArray(BigDecimal[]::new);
    static final MathContext FOUR = new MathContext(4);

    static void making() {
        String[] texts = {
            "", ".", "-", "+.5", "5.", "1,5", "1.2.3", "1e", "1e+2", "e5", "1ex", " 1", "1e9999999999",
        };
        for (String text : texts) {
            attempt(() -> new BigDecimal(text));
        }
        for (double value : new double[] {0, 0.1, -2.5, 100, 1e22, 1e-5, Double.MIN_VALUE, Double.NaN}) {
            attempt(() -> new BigDecimal(value), () -> BigDecimal.valueOf(value));
            attempt(() -> new BigDecimal(value, FOUR));
        }
        show(BigDecimal.valueOf(1999, 2), new BigDecimal(BigInteger.TEN, -2), new BigDecimal(123456, FOUR));
        show(FOUR, MathContext.DECIMAL64, FOUR.equals(new MathContext(4)), RoundingMode.valueOf(4));
        attempt(() -> new MathContext(-1), () -> BigDecimal.ONE.setScale(1, 99));
    }

    static void single() {
        for (BigDecimal a : VALUES) {
            show(a, a.toPlainString(), a.toEngineeringString(), a.scale(), a.precision(), a.unscaledValue());
            show(a.negate(), a.abs(), a.signum(), a.hashCode());
            show(a.ulp(), a.stripTrailingZeros(), a.round(FOUR));
            show(a.movePointLeft(2), a.movePointRight(3), a.movePointLeft(0));
            show(a.scaleByPowerOfTen(2), a.pow(3));
            show(a.intValue(), a.longValue(), a.floatValue(), a.doubleValue(), a.toBigInteger());
            attempt(a::intValueExact, a::longValueExact, a::byteValueExact, a::toBigIntegerExact);
            attempt(() -> a.sqrt(FOUR), () -> a.sqrt(MathContext.UNLIMITED), () -> a.pow(-1));
            attempt(() -> a.pow(11, FOUR), () -> a.pow(-3, FOUR), () -> a.setScale(1));
            for (RoundingMode mode : RoundingMode.values()) {
                attempt(() -> a.setScale(0, mode), () -> a.setScale(2, mode.ordinal()));
            }
        }
    }

    static void pairs() {
        for (BigDecimal a : VALUES) {
            for (BigDecimal b : VALUES) {
                show(a.add(b), a.subtract(b), a.multiply(b), a.compareTo(b), a.equals(b), a.min(b), a.max(b));
                show(a.add(b, FOUR), a.subtract(b, FOUR), a.multiply(b, FOUR));
                attempt(() -> a.divide(b), () -> a.divide(b, FOUR), () -> a.divideAndRemainder(b));
                attempt(() -> a.divide(b, 2, RoundingMode.HALF_EVEN), () -> a.divide(b, RoundingMode.UP));
            }
        }
    }

    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    interface Action {
        Object run() throws Exception;
    }

    static void attempt(Action... actions) {
        for (Action action : actions) {
            try {
                show(action.run());
            } catch (Exception e) {
                System.out.println(e);
            }
        }
    }
}
