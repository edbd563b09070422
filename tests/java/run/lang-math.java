import java.util.Arrays;

class Main {
    public static void main(String[] args) {
        rounding();
        functions();
        pairs();
        wholeNumbers();
        chance();
    }

    static final double[] VALUES = {
        0.0, -0.0, 0.49999999999999994, 0.5, -0.5, 1, -1, 4.5, -4.5, 3.5, 10, 27, 1e15 + 0.5, 1e300,
        Double.MIN_VALUE, Double.MAX_VALUE, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY,
    };
    static final long[] WHOLES = {0, 1, -1, 7, -7, Integer.MAX_VALUE, Integer.MIN_VALUE, Long.MIN_VALUE};

    static void rounding() {
        for (double a : VALUES) {
            float b = (float) a;
            show(Math.round(a), Math.round(b), Math.floor(a), Math.ceil(a), Math.rint(a), Math.abs(a));
            show(Math.abs(b), Math.signum(a), Math.signum(b), Math.ulp(a), Math.ulp(b), Math.getExponent(a));
            show(Math.nextUp(a), Math.nextUp(b), Math.nextDown(a), Math.nextDown(b), Math.getExponent(b));
            show(Math.toRadians(a), Math.toDegrees(a), Math.scalb(a, -3), Math.scalb(b, 200));
        }
    }

    static void functions() {
        for (double a : VALUES) {
            show(Math.sqrt(a), Math.cbrt(a), Math.exp(a), Math.log(a), Math.log10(a), Math.log1p(a));
            show(Math.sin(a), Math.cos(a), Math.tan(a), Math.asin(a), Math.acos(a), Math.atan(a));
            show(Math.sinh(a), Math.cosh(a), Math.tanh(a));
            show(Math.expm1(a), StrictMath.exp(a), StrictMath.sin(a));
        }
        for (int degrees = 0; degrees <= 360; degrees += 15) {
            double angle = Math.toRadians(degrees);
            show(Math.sin(angle), Math.cos(angle), Math.tan(angle));
        }
        for (int n = 1; n <= 40; n++) {
            show(Math.pow(1.05, n), Math.pow(n, 0.5), Math.pow(10, n), Math.pow(2, -n), Math.exp(n));
            show(Math.log(n), Math.log10(n), Math.hypot(n, 4), Math.atan2(n, 3), Math.cbrt(n));
        }
    }

    static void pairs() {
        for (double a : VALUES) {
            for (double b : new double[] {0.0, -0.0, 2, -3, 0.5, Double.NaN, Double.POSITIVE_INFINITY}) {
                show(Math.max(a, b), Math.min(a, b), Math.max((float) a, (float) b), Math.pow(a, b));
                show(Math.atan2(a, b), Math.hypot(a, b), Math.IEEEremainder(a, b), Math.nextAfter(a, b));
                show(Math.copySign(a, b), Math.fma(a, b, 1));
                show(Math.nextAfter((float) a, b), StrictMath.pow(a, b));
            }
        }
    }

    static void wholeNumbers() {
        for (long a : WHOLES) {
            int x = (int) a;
            attempt(() -> Math.abs(a), () -> Math.abs(x), () -> Math.absExact(a), () -> Math.absExact(x));
            attempt(() -> Math.negateExact(a), () -> Math.negateExact(x), () -> Math.toIntExact(a));
            attempt(() -> Math.incrementExact(x), () -> Math.decrementExact(x), () -> Math.decrementExact(a));
            for (long b : WHOLES) {
                int y = (int) b;
                attempt(() -> Math.floorDiv(a, b), () -> Math.floorMod(a, b), () -> Math.floorMod(a, y));
                attempt(() -> Math.floorDiv(x, y), () -> Math.floorMod(x, y), () -> Math.multiplyHigh(a, b));
                attempt(() -> Math.addExact(a, b), () -> Math.subtractExact(a, b), () -> Math.addExact(x, y));
                attempt(() -> Math.multiplyExact(a, b), () -> Math.multiplyExact(x, y), () -> Math.max(a, b));
            }
        }
    }

    static void chance() {
        double drawn = Math.random();
        show(drawn >= 0 && drawn < 1, drawn != Math.random(), Math.PI, Math.E);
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
