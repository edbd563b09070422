package java.util;

import java.io.Serializable;
import java.util.random.RandomGenerator;
import jdk.internal.Host;

/** The 48-bit linear congruential generator that the Java API specifies, so a seed gives the JDK's values. */
public class Random implements RandomGenerator, Serializable {
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final long INCREMENT = 11;
    private static final int STATE_BITS = 48;
    private static final long STATE_MASK = (1L << STATE_BITS) - 1;

    private long state;
    /** The polar method makes two values at a time; this is the one left over, or NaN. */
    private double spareGaussian = Double.NaN;

    public Random() {
        this(Host.seed());
    }

    public Random(long seed) {
        setSeed(seed);
    }

    public void setSeed(long seed) {
        state = (seed ^ MULTIPLIER) & STATE_MASK;
        spareGaussian = Double.NaN;
    }

    protected int next(int bits) {
        state = (state * MULTIPLIER + INCREMENT) & STATE_MASK;
        return (int) (state >>> (STATE_BITS - bits));
    }

    public int nextInt() {
        return next(32);
    }

    public int nextInt(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("bound must be positive");
        }
        int drawn = next(31);
        if ((bound & (bound - 1)) == 0) {
            return (int) ((long) bound * drawn >> 31);
        }
        // The last, incomplete block of values would favour the small results.
        while (drawn - drawn % bound > Integer.MAX_VALUE - (bound - 1)) {
            drawn = next(31);
        }
        return drawn % bound;
    }

    public long nextLong() {
        long high = next(32);
        return (high << 32) + next(32);
    }

    public boolean nextBoolean() {
        return next(1) != 0;
    }

    public float nextFloat() {
        return next(24) / (float) (1 << 24);
    }

    public double nextDouble() {
        long high = next(26);
        return ((high << 27) + next(27)) / (double) (1L << 53);
    }

    public void nextBytes(byte[] bytes) {
        int drawn = 0;
        for (int index = 0; index < bytes.length; index++) {
            drawn = index % Integer.BYTES == 0 ? nextInt() : drawn >> Byte.SIZE;
            bytes[index] = (byte) drawn;
        }
    }

    public double nextGaussian() {
        double spare = spareGaussian;
        spareGaussian = Double.NaN;
        if (!Double.isNaN(spare)) {
            return spare;
        }
        while (true) {
            double x = 2 * nextDouble() - 1;
            double y = 2 * nextDouble() - 1;
            double square = x * x + y * y;
            if (square > 0 && square < 1) {
                double scale = StrictMath.sqrt(-2 * StrictMath.log(square) / square);
                spareGaussian = y * scale;
                return x * scale;
            }
        }
    }
}
