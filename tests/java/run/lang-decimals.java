import java.util.Arrays;
import java.util.Random;

class Main {
    public static void main(String[] args) {
        parsing();
        boxes();
        printing();
    }

    static final double[] VALUES = {
        0.0, -0.0, 1, -1.5, 0.1, 1e-3, 9.999e-4, 1e7, 9999999, 2e23, 1e23, 0.1 + 0.2, 100.0 / 3, 1L << 62,
        Double.MIN_VALUE, Double.MIN_NORMAL, Double.MAX_VALUE, Float.MIN_VALUE, Float.MAX_VALUE, Double.NaN,
        Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY,
    };

    static void parsing() {
        String[] texts = {
            "", " ", "1", " 1.5\n", "-.5", "+5.", ".", "1,5", "1e3", "1E-3", "1e", "e1", "1e+", "1.5f", "2D",
            "1ff", "f", "1.2.3", "1..", "x.1.2", "NaN", "-NaN", "nan", "inf", "-Infinity", "Infinityd",
            "1e999", "1e-999", "1_0", "--1", "-", "0x1.8p1", "-0X.1P-2f", "0x10",
            "1.00000017881393421514957253748434", "4.9e-324",
        };
        for (String text : texts) {
            attempt(() -> Double.parseDouble(text), () -> Float.valueOf(text));
        }
    }

    static void boxes() {
        for (double value : VALUES) {
            Double wide = value;
            Float narrow = (float) value;
            show(wide, wide.hashCode(), wide.isNaN(), wide.isInfinite(), Double.isFinite(value));
            show(narrow, narrow.hashCode(), narrow.isNaN(), narrow.isInfinite(), Float.isFinite(narrow));
            show(wide.compareTo(0.0), wide.equals(0.0), wide.equals(Double.NaN), narrow.compareTo(-0f));
            show(wide.intValue(), wide.longValue(), wide.byteValue());
            show(narrow.shortValue(), narrow.doubleValue());
            show(Double.doubleToLongBits(value), Float.floatToIntBits(narrow), Double.max(value, 0));
            show(Float.min(narrow, 0), Double.sum(value, 1));
            show(Double.toHexString(value), Float.toHexString(narrow));
        }
    }

    static void printing() {
        Random random = new Random(17);
        for (int i = 0; i < 1000; i++) {
            double amount = random.nextInt(1_000_000) / 100.0;
            show(Double.longBitsToDouble(random.nextLong()), Float.intBitsToFloat(random.nextInt()), amount);
            show(amount * 1.1, (float) amount, random.nextDouble(), (double) random.nextLong());
        }
        for (int twos = -1074; twos < 1024; twos++) {
            show(Math.scalb(1.0, twos), Math.scalb(1f, twos / 7));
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
