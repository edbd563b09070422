package java.lang;

import java.util.Random;

public final class Math {
    public static final double E = 2.718281828459045;
    public static final double PI = 3.141592653589793;

    private static Random generator;

    private Math() {}

    public static native double sin(double a);

    public static native double cos(double a);

    public static native double tan(double a);

    public static native double exp(double a);

    public static native double log(double a);

    public static native double log10(double a);

    public static native double pow(double a, double b);

    public static native double asin(double a);

    public static native double acos(double a);

    public static native double atan(double a);

    public static native double sinh(double a);

    public static native double cosh(double a);

    public static native double tanh(double a);

    public static native double expm1(double a);

    public static native double log1p(double a);

    public static native double sqrt(double a);

    public static native double cbrt(double a);

    public static native double floor(double a);

    public static native double ceil(double a);

    public static native double rint(double a);

    public static native double atan2(double a, double b);

    public static native double hypot(double a, double b);

    public static native double IEEEremainder(double a, double b);

    public static native double abs(double a);

    public static native double max(double a, double b);

    public static native double min(double a, double b);

    public static native double copySign(double a, double b);

    public static native double nextUp(double a);

    public static native double scalb(double a, int twos);

    public static native double fma(double a, double b, double c);

    public static native float abs(float a);

    public static native float max(float a, float b);

    public static native float min(float a, float b);

    public static native float copySign(float a, float b);

    public static native float nextUp(float a);

    public static native float scalb(float a, int twos);

    public static native float fma(float a, float b, float c);

    public static native long multiplyHigh(long a, long b);

    public static double random() {
        if (generator == null) {
            generator = new Random();
        }
        return generator.nextDouble();
    }

    public static double toRadians(double degrees) {
        return degrees * (PI / 180);
    }

    public static double toDegrees(double radians) {
        return radians * (180 / PI);
    }

    public static long round(double a) {
        double below = floor(a);
        return a - below >= 0.5 ? (long) below + 1 : (long) below;
    }

    public static int round(float a) {
        return (int) (double) round((double) a);
    }

    public static int abs(int a) {
        return a < 0 ? -a : a;
    }

    public static int max(int a, int b) {
        return a > b ? a : b;
    }

    public static int min(int a, int b) {
        return a < b ? a : b;
    }

    public static int floorDiv(int a, int b) {
        return (a < 0) != (b < 0) && a % b != 0 ? a / b - 1 : a / b;
    }

    public static int floorMod(int a, int b) {
        int rest = a % b;
        return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
    }

    public static long abs(long a) {
        return a < 0 ? -a : a;
    }

    public static long max(long a, long b) {
        return a > b ? a : b;
    }

    public static long min(long a, long b) {
        return a < b ? a : b;
    }

    public static long floorDiv(long a, long b) {
        return (a < 0) != (b < 0) && a % b != 0 ? a / b - 1 : a / b;
    }

    public static long floorMod(long a, long b) {
        long rest = a % b;
        return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
    }

    public static long floorDiv(long a, int b) {
        return floorDiv(a, (long) b);
    }

    public static int floorMod(long a, int b) {
        return (int) floorMod(a, (long) b);
    }

    public static double signum(double a) {
        return a > 0 ? 1 : a < 0 ? -1 : a;
    }

    public static double nextDown(double a) {
        return -nextUp(-a);
    }

    public static double nextAfter(double a, double direction) {
        if (a < direction || a > direction) {
            return a < direction ? nextUp(a) : nextDown(a);
        }
        return a == direction ? direction : Double.NaN;
    }

    public static int getExponent(double a) {
        return (int) (Double.doubleToRawLongBits(a) >> 52 & 0x7FF) - Double.MAX_EXPONENT;
    }

    public static double ulp(double a) {
        if (!Double.isFinite(a)) {
            return abs(a);
        }
        return scalb(1.0, max(getExponent(a), Double.MIN_EXPONENT) - 52);
    }

    public static float signum(float a) {
        return a > 0 ? 1 : a < 0 ? -1 : a;
    }

    public static float nextDown(float a) {
        return -nextUp(-a);
    }

    public static float nextAfter(float a, double direction) {
        if (a < direction || a > direction) {
            return a < direction ? nextUp(a) : nextDown(a);
        }
        return a == direction ? (float) direction : Float.NaN;
    }

    public static int getExponent(float a) {
        return (Float.floatToRawIntBits(a) >> 23 & 0xFF) - Float.MAX_EXPONENT;
    }

    public static float ulp(float a) {
        if (!Float.isFinite(a)) {
            return abs(a);
        }
        return scalb(1.0f, max(getExponent(a), Float.MIN_EXPONENT) - 23);
    }

    public static int toIntExact(long value) {
        if (value != (int) value) {
            throw new ArithmeticException("integer overflow");
        }
        return (int) value;
    }

    public static int addExact(int a, int b) {
        return toIntExact((long) a + b);
    }

    public static int subtractExact(int a, int b) {
        return toIntExact((long) a - b);
    }

    public static int multiplyExact(int a, int b) {
        return toIntExact((long) a * b);
    }

    public static long addExact(long a, long b) {
        return exact(a + b, (a + b < a) == (b < 0));
    }

    public static long subtractExact(long a, long b) {
        return exact(a - b, (a - b > a) == (b < 0));
    }

    public static long multiplyExact(long a, long b) {
        return exact(a * b, multiplyHigh(a, b) == a * b >> 63);
    }

    public static long multiplyExact(long a, int b) {
        return multiplyExact(a, (long) b);
    }

    public static long multiplyFull(int a, int b) {
        return (long) a * b;
    }

    public static int incrementExact(int a) {
        return addExact(a, 1);
    }

    public static int decrementExact(int a) {
        return subtractExact(a, 1);
    }

    public static int negateExact(int a) {
        return subtractExact(0, a);
    }

    public static int absExact(int a) {
        if (a == Integer.MIN_VALUE) {
            throw new ArithmeticException("Overflow to represent absolute value of Integer.MIN_VALUE");
        }
        return abs(a);
    }

    public static long incrementExact(long a) {
        return addExact(a, 1);
    }

    public static long decrementExact(long a) {
        return subtractExact(a, 1);
    }

    public static long negateExact(long a) {
        return subtractExact(0, a);
    }

    public static long absExact(long a) {
        if (a == Long.MIN_VALUE) {
            throw new ArithmeticException("Overflow to represent absolute value of Long.MIN_VALUE");
        }
        return abs(a);
    }

    private static long exact(long result, boolean fits) {
        if (!fits) {
            throw new ArithmeticException("long overflow");
        }
        return result;
    }
}
